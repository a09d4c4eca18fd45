/** What the release calls send. `haat release` and the Releases page both read these. */

/** Each is counted at most once per page load and release. */
export const REPORT_KINDS = ['use', 'load-failure', 'render-failure'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export interface ReleaseSummary {
  id: string;
  publishedAt: string;
  /** KB of brotli. */
  weightKb: number;
  /** Set when a team hosts the files itself. */
  baseUrl: string | null;
  /** The page loads that needed it. */
  uses: number;
  loadFailures: number;
  renderFailures: number;
}

export type ReleaseAction = 'built-in' | 'promote' | 'canary' | 'withdraw' | 'rollback';

export interface ReleaseChange {
  action: ReleaseAction;
  actor: string;
  /** The release that the change put in place. Null when it left the bundle with none. */
  releaseId: string | null;
  /** The one that it replaced or withdrew. */
  previousId: string | null;
  percent: number | null;
  at: string;
}

export interface BundleOverview {
  name: string;
  liveId: string | null;
  /** No team has promoted it yet, so an upgrade of Haat replaces it. */
  followsBuiltIn: boolean;
  canary: { id: string; percent: number } | null;
  /** Newest first, as is the history. */
  releases: ReleaseSummary[];
  history: ReleaseChange[];
}

/** One reason for the gate's refusal. Its 409 carries them as `data.findings`. */
export interface Finding {
  rule: string;
  problem: string;
  remedy: string;
}

export interface PreviewLink {
  url: string;
  expiresAt: string;
  /** What the gate would say. A preview shows the releases all the same. */
  findings: Finding[];
}

/** The share of a release's uses that failed, such as `1.2%`. */
export function failureRate({ uses, loadFailures, renderFailures }: ReleaseSummary): string {
  return uses === 0 ? 'unused' : `${(Math.min(1, (loadFailures + renderFailures) / uses) * 100).toFixed(1)}%`;
}
