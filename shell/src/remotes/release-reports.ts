import { callApi } from '@haat/shared-contracts/browser/http';
import { reportReleases } from '@haat/shared-contracts/releases/calls';
import type { PageData } from '@haat/shared-contracts/page/page-data';
import type { ReleaseReport, ReportKind } from '@haat/shared-contracts/releases/inputs';
import type { LazyModule } from '../loading/lazy-module';

/** Long enough to stay out of the page's own way, and to send a page load's reports together. */
const GATHER_MS = 1_500;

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
    // What QA provokes in a preview says nothing of what shoppers see.
    if (!releaseId || previewId || seen.has(`${bundle} ${kind}`)) return;
    seen.add(`${bundle} ${kind}`);
    waiting.push({ releaseId, kind });
    // After a failure the person may well press Retry, which would lose the report.
    setTimeout(send, kind === 'use' ? GATHER_MS : 0);
  };
}
