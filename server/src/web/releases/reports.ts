import type { ReleaseReport, ReportKind } from '@haat/shared-contracts/releases/inputs';
import type { Db } from '../../platform/database/tables';

const COUNTERS = {
  use: 'uses',
  'load-failure': 'load_failures',
  'render-failure': 'render_failures',
} as const satisfies Record<ReportKind, string>;

/** Counts what one page has seen. Anyone can send reports, so they are only displayed, and trigger nothing. */
export async function countReports(db: Db, reports: ReleaseReport[]): Promise<void> {
  const distinct = new Map(reports.map((each) => [`${each.releaseId} ${each.kind}`, each]));
  // Every page load updates the same few rows, so a statement that locked several could deadlock.
  for (const { releaseId: id, kind } of distinct.values()) {
    await db
      .updateTable('releases')
      .set(COUNTERS[kind], (eb) => eb(COUNTERS[kind], '+', 1))
      .set('last_used_at', Date.now())
      .where('id', '=', id)
      .execute();
  }
}
