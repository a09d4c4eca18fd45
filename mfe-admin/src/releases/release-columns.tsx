import { failureRate } from '@haat/shared-contracts/releases/failure-rate';
import type { BundleOverview, ReleaseSummary } from '@haat/shared-contracts/releases/overview';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { When } from '@haat/shared-ui/when';
import type { ReactNode } from 'react';
import styles from './releases.module.css';

function Name({ bundle, release }: { bundle: BundleOverview; release: ReleaseSummary }): ReactNode {
  return (
    <div className={styles.name}>
      <code>{release.id}</code>
      {release.id === bundle.liveId && (
        <span data-state="live">{bundle.followsBuiltIn ? 'Live, built in' : 'Live'}</span>
      )}
      {release.id === bundle.canary?.id && <span data-state="canary">Canary, {bundle.canary.percent}%</span>}
      {release.commit && <small title={release.commit}>Commit {release.commit.slice(0, 7)}</small>}
      {release.baseUrl && <small>From {new URL(release.baseUrl).host}</small>}
    </div>
  );
}

function Failures({ release }: { release: ReleaseSummary }): ReactNode {
  const { loadFailures, renderFailures } = release;
  if (loadFailures + renderFailures === 0) return failureRate(release);
  return (
    <span>
      <strong className="text-danger">{failureRate(release)}</strong> ({loadFailures} load, {renderFailures}{' '}
      render)
    </span>
  );
}

export function releaseColumns(
  bundle: BundleOverview,
  actions: (release: ReleaseSummary) => ReactNode,
): Column<ReleaseSummary>[] {
  return [
    { header: 'Release', onPhone: 'lead', cell: (release) => <Name bundle={bundle} release={release} /> },
    { header: 'Published', cell: (release) => <When at={release.publishedAt} /> },
    { header: 'Size', align: 'end', cell: (release) => `${release.weightKb.toFixed(1)} KB` },
    { header: 'Page Loads', align: 'end', cell: (release) => release.uses.toLocaleString('en-IN') },
    { header: 'Failed', align: 'end', cell: (release) => <Failures release={release} /> },
    { header: 'Actions', align: 'end', onPhone: 'foot', cell: actions },
  ];
}
