import type { ReleaseSummary } from './overview';

/** The share of a release's uses that failed, such as `1.2%`. */
export function failureRate({ uses, loadFailures, renderFailures }: ReleaseSummary): string {
  return uses === 0 ? 'unused' : `${(Math.min(1, (loadFailures + renderFailures) / uses) * 100).toFixed(1)}%`;
}
