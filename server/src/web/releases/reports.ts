import { ERROR_LIMITS } from '@haat/shared-contracts/releases/error-limits';
import type { ReleaseReport, ReportKind } from '@haat/shared-contracts/releases/inputs';
import type { Db } from '../../platform/database/tables';
import { recordError } from './error-groups';
import { findRelease } from './live-releases';

const COUNTERS = {
  use: 'uses',
  'load-failure': 'load_failures',
  'render-failure': 'render_failures',
} as const satisfies Record<Exclude<ReportKind, 'error'>, string>;

/** Counts what one page has seen. Anyone can send reports, so they never change what is live. */
export async function countReports(db: Db, reports: ReleaseReport[]): Promise<void> {
  const distinct = new Map(reports.map((each) => [`${each.releaseId} ${each.kind}`, each]));
  // Every page load updates the same few rows, so a statement that locked several could deadlock.
  for (const { releaseId: id, kind } of distinct.values()) {
    if (kind === 'error') continue;
    await db
      .updateTable('releases')
      .set(COUNTERS[kind], (eb) => eb(COUNTERS[kind], '+', 1))
      .set('last_used_at', Date.now())
      .where('id', '=', id)
      .execute();
  }
  const errors = reports.filter(({ message }) => message).slice(0, ERROR_LIMITS.perPageLoad);
  for (const { releaseId, message = '', stack = '' } of errors) {
    const release = await findRelease(db, releaseId);
    if (release) await recordError(db, release, message, stack);
  }
}
