import { plural } from '@haat/shared-contracts/text/counted';
import type { ReactNode } from 'react';
import { isFiltered, SORT_LABELS } from './listing-choices';
import styles from './listing.module.css';
import type { Listing } from './use-listing';

/** The specified line has no commas in its number. */
function plainCount(count: number, noun: string): string {
  return `${count} ${plural(count, noun)}`;
}

function describe({ choices, list, loading, reading: { correctedQuery } }: Listing): ReactNode {
  const { query, sort } = choices;
  if (loading || list.total === undefined) return null;
  // The total still belongs to the previous query.
  if (list.query.isPlaceholderData) return 'Searching...';
  if (correctedQuery && list.total > 0) {
    return (
      <>
        Showing {plainCount(list.total, 'result')} with <b>{correctedQuery}</b> instead of <i>{query}</i>
      </>
    );
  }
  if (query) {
    const found = list.total === 0 ? 'No matching results' : `Showing ${plainCount(list.total, 'result')}`;
    return (
      <>
        {found} with <b>{query}</b>
      </>
    );
  }
  const parts = [
    plainCount(list.total, 'product'),
    isFiltered(choices) && 'Filtered',
    sort && SORT_LABELS[sort],
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Always one line high, so the grid under it stays still. */
export function ResultLine({ listing }: { listing: Listing }): ReactNode {
  return (
    <p role="status" className={styles.resultLine}>
      {describe(listing)}
    </p>
  );
}
