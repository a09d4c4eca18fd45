import type { ProductSort } from '@haat/shared-contracts/api/protocol';
import type { ReactNode } from 'react';
import { SORT_LABELS } from './listing-choices';
import styles from './quick-choices.module.css';

const SORTS: ProductSort[] = ['newest', 'popular', 'price-asc', 'price-desc'];

interface SortSelectProps {
  value: ProductSort;
  /** Those that only some lists have. */
  extra?: ProductSort[];
  onChange: (sort: ProductSort) => void;
}

export function SortSelect({ value, extra = [], onChange }: SortSelectProps): ReactNode {
  return (
    <select
      className={`form-select ${styles.sort}`}
      aria-label="Sort"
      value={value}
      onChange={({ target }) => onChange(target.value as ProductSort)}
    >
      {[...new Set([...SORTS, ...extra, value])].map((sort) => (
        <option key={sort} value={sort}>
          {SORT_LABELS[sort]}
        </option>
      ))}
    </select>
  );
}
