import { REPORT_KINDS, type ReportKind } from '@haat/shared-contracts/releases/overview';
import { trimmedText } from '@haat/shared-contracts/api/input-fields';
import { array, object, type InferType } from 'yup';
import type { Db } from '../../platform/database/tables';
import { releaseId } from './request-fields';

const MAX_REPORTS = 30;

const COUNTERS = {
  use: 'uses',
  'load-failure': 'load_failures',
  'render-failure': 'render_failures',
} as const satisfies Record<ReportKind, string>;

const report = object({
  releaseId: releaseId('releaseId').required('releaseId is required'),
  kind: trimmedText('kind').required('kind is required').oneOf(REPORT_KINDS),
})
  .typeError('Each of reports must be an object')
  .required('Each of reports must be an object');

export const reportsSchema = object({
  reports: array(report)
    .typeError('reports must be a list')
    .required('reports is required')
    .max(MAX_REPORTS, `reports can have at most ${MAX_REPORTS} entries`),
});

/** Counts what one page has seen. Anyone can send these, so they inform a team and never trigger anything. */
export async function countReports(db: Db, { reports }: InferType<typeof reportsSchema>): Promise<void> {
  const distinct = new Map(reports.map((each) => [`${each.releaseId} ${each.kind}`, each]));
  // One row a statement. Every page load counts the same few rows, and two that locked several could deadlock.
  for (const { releaseId: id, kind } of distinct.values()) {
    await db
      .updateTable('releases')
      .set(COUNTERS[kind], (eb) => eb(COUNTERS[kind], '+', 1))
      .set('last_used_at', Date.now())
      .where('id', '=', id)
      .execute();
  }
}
