import { PRODUCT_SORTS, type ProductSort } from '@haat/shared-contracts/api/protocol';
import type { ReactNode } from 'react';
import { defaultSort, SORT_LABELS, type ListingChoices } from '../listing/listing-choices';
import pills from '../pills.module.css';
import styles from './filter-drawer.module.css';

interface SortGroupProps {
  choices: ListingChoices;
  /** Some product has reviews. */
  rated: boolean;
  onChange: (sort: ProductSort) => void;
}

/** Best Match is offered only with a search, and Top Rated only where there are reviews. */
export function SortGroup({ choices: { query, sort }, rated, onChange }: SortGroupProps): ReactNode {
  const first = defaultSort(query);
  const sorts = new Set([
    first,
    'newest',
    'popular',
    ...PRODUCT_SORTS.filter((each) => each !== 'relevance'),
  ] as const);
  if (!rated && sort !== 'rating') sorts.delete('rating');
  return (
    <fieldset className={styles.group}>
      <legend className="mb-2">Sort By</legend>
      <div className={`${pills.pills} ${styles.sorts}`}>
        {[...sorts].map((each) => (
          <label key={each} className={pills.pill}>
            <input
              type="radio"
              name="sort"
              checked={each === (sort ?? first)}
              onChange={() => onChange(each)}
            />
            <span>{SORT_LABELS[each]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
