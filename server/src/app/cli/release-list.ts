import { failureRate } from '@haat/shared-contracts/releases/failure-rate';
import type { BundleOverview, ErrorGroup } from '@haat/shared-contracts/releases/overview';

const HEADINGS = ['BUNDLE', 'RELEASE', 'STATE', 'PUBLISHED', 'KB', 'USES', 'FAILED', 'COMMIT'];

export function asColumns(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function stateOf({ liveId, canary, followsBuiltIn }: BundleOverview, id: string): string {
  if (id === liveId) return followsBuiltIn ? 'live (built in)' : 'live';
  return id === canary?.id ? `canary ${canary.percent}%` : '';
}

export function describeBundles(bundles: BundleOverview[]): string {
  const rows = bundles.flatMap((bundle) =>
    bundle.releases.map((release) => [
      bundle.name,
      release.id,
      stateOf(bundle, release.id),
      `${release.publishedAt.slice(0, 16)}Z`,
      release.weightKb.toFixed(1),
      String(release.uses),
      failureRate(release),
      release.commit?.slice(0, 7) ?? '',
    ]),
  );
  return rows.length > 0 ? asColumns([HEADINGS, ...rows]) : 'Nothing has been published yet.';
}

/** Anyone can report a message, so it is stripped of what a terminal would obey. */
export function describeErrors(groups: ErrorGroup[]): string {
  const rows = groups.map(({ count, place, message }) => [
    String(count),
    place ?? '',
    message.replace(/\p{C}/gu, ' '),
  ]);
  return rows.length > 0 ? asColumns([['TIMES', 'WHERE', 'ERROR'], ...rows]) : 'No error has been reported.';
}
