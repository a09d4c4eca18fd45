import { callApi } from '@haat/shared-contracts/browser/http';
import type { PageData } from '@haat/shared-contracts/page/page-data';
import { reportReleases } from '@haat/shared-contracts/releases/calls';
import type { ReleaseReport, ReportKind } from '@haat/shared-contracts/releases/inputs';
import type { LazyModule } from '../loading/lazy-module';

/** Lets the page's own requests go first, and batches a page load's reports. */
const BATCH_DELAY_MS = 1_500;

export type Report = (bundle: string, kind: ReportKind) => void;

/** Counts the module's bundle as used once it is asked for, and as failed if the person sees it fail. */
export function reportLoads<Value>(
  report: Report,
  bundle: string,
  module: LazyModule<Value>,
): LazyModule<Value> {
  module.state$.subscribe(({ status }) => {
    if (status === 'loading') report(bundle, 'use');
    if (status === 'failed' || status === 'late') report(bundle, 'load-failure');
  });
  return module;
}

/** Tells the server which releases this page load used, and which failed in it: once each, and nothing else. */
export function releaseReporter({ shellReleaseId, remotes, previewId }: PageData): Report {
  const releaseIds = new Map([
    ['shell', shellReleaseId],
    ...remotes.map(({ name, releaseId }) => [name, releaseId] as const),
  ]);
  const seen = new Set<string>();
  const waiting: ReleaseReport[] = [];

  function send(): void {
    if (waiting.length === 0) return;
    const body = { reports: waiting.splice(0) };
    // A lost report costs one count, which is not worth a retry or a notice.
    callApi(reportReleases, { body }).catch(() => undefined);
  }

  return (bundle, kind) => {
    const releaseId = releaseIds.get(bundle);
    // Failures in a preview are not counted, since shoppers do not see them.
    if (!releaseId || previewId || seen.has(`${bundle} ${kind}`)) return;
    seen.add(`${bundle} ${kind}`);
    waiting.push({ releaseId, kind });
    // After a failure the person may well press Retry, which would lose the report.
    setTimeout(send, kind === 'use' ? BATCH_DELAY_MS : 0);
  };
}
