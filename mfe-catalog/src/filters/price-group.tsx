import type { Facets } from '@haat/shared-contracts/search/facets';
import { grouped } from '@haat/shared-contracts/text/grouped';
import type { ReactNode } from 'react';
import type { Draft } from './draft';
import styles from './filter-drawer.module.css';

interface PriceGroupProps {
  draft: Draft;
  range: Facets['price'] | undefined;
  onChange: (changes: Partial<Draft>) => void;
}

export function PriceGroup({ draft, range, onChange }: PriceGroupProps): ReactNode {
  const field = (name: 'minPrice' | 'maxPrice', label: string, hint: number | undefined): ReactNode => (
    <label>
      {label}
      <input
        className="form-control"
        inputMode="decimal"
        autoComplete="off"
        placeholder={hint === undefined ? '₹' : `₹${grouped(hint)}`}
        value={draft[name]}
        onChange={({ target }) => onChange({ [name]: target.value })}
      />
    </label>
  );
  return (
    <fieldset className={styles.group}>
      <legend>Price</legend>
      <div className={styles.range}>
        {field('minPrice', 'Lowest price', range ? Math.floor(range.min) : undefined)}
        {field('maxPrice', 'Highest price', range ? Math.ceil(range.max) : undefined)}
      </div>
    </fieldset>
  );
}
