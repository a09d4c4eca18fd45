import { callApi } from '@haat/shared-contracts/browser/http';
import type { PageData } from '@haat/shared-contracts/page/page-data';
import { reportReleases } from '@haat/shared-contracts/releases/calls';
import { ERROR_LIMITS } from '@haat/shared-contracts/releases/error-limits';
import type { ReleaseReport, ReportKind } from '@haat/shared-contracts/releases/inputs';
import type { LazyModule } from '../loading/lazy-module';

/** Lets the page's own requests go first, and batches a page load's reports. */
const BATCH_DELAY_MS = 1_500;

export type Report = (bundle: string, kind: ReportKind, error?: unknown) => void;

export function releaseIdOf({ shellReleaseId, remotes }: PageData, bundle: string): string {
  return remotes.find(({ name }) => name === bundle)?.releaseId ?? shellReleaseId;
}

/** Counts the module's bundle as used once it is asked for, and as failed if the person sees it fail. */
export function reportLoads<Value>(
  report: Report,
  bundle: string,
  module: LazyModule<Value>,
): LazyModule<Value> {
  module.state$.subscribe((state) => {
    if (state.status === 'loading') report(bundle, 'use');
    if (state.status === 'late') report(bundle, 'load-failure');
    if (state.status === 'failed') report(bundle, 'load-failure', state.error);
  });
  return module;
}

/** The server refuses a report with a character that it cannot store, or half of one. */
function cut(text: string, length: number): string {
  return text.slice(0, length).replace(/[\0\p{Surrogate}]/gu, '');
}

function describe(error: unknown): Pick<ReleaseReport, 'message' | 'stack'> {
  const { message = typeof error === 'string' ? error : 'It threw no Error.', stack = '' } = (error ??
    {}) as Partial<Error>;
  return {
    message: cut(String(message), ERROR_LIMITS.messageLength),
    stack: cut(String(stack), ERROR_LIMITS.stackLength),
  };
}

/** Tells the server which releases this page load used, and which failed in it: once each, with its first few errors. */
export function releaseReporter(page: PageData): Report {
  const seen = new Set<string>();
  const waiting: ReleaseReport[] = [];
  let errorsLeft: number = ERROR_LIMITS.perPageLoad;

  function send(): void {
    if (waiting.length === 0) return;
    const body = { reports: waiting.splice(0) };
    // A lost report costs one count, which is not worth a retry or a notice.
    callApi(reportReleases, { body }).catch(() => undefined);
  }

  function isNew(...key: unknown[]): boolean {
    return seen.size < seen.add(key.join()).size;
  }

  return (bundle, kind, error) => {
    // Failures in a preview are not counted, since shoppers do not see them.
    if (page.previewId) return;
    const releaseId = releaseIdOf(page, bundle);
    if (kind !== 'error' && isNew(bundle, kind)) waiting.push({ releaseId, kind });
    const described = error !== undefined && errorsLeft > 0 && describe(error);
    if (described && isNew(bundle, described.message)) {
      errorsLeft -= 1;
      waiting.push({ releaseId, kind: 'error', ...described });
    }
    // After a failure the page may soon reload, which would lose the report.
    setTimeout(send, kind === 'use' ? BATCH_DELAY_MS : 0);
  };
}
