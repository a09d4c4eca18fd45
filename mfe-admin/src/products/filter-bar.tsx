import { Link, useSearchParams } from '@haat/shared-contracts/browser/router';
import type { ManageFilters } from '@haat/shared-contracts/catalog/product-inputs';
import { LOW_STOCK } from '@haat/shared-contracts/catalog/variants';
import { exportProducts } from '@haat/shared-contracts/imports/calls';
import { PATHS } from '@haat/shared-contracts/paths';
import { DownloadButton } from '@haat/shared-ui/controls/download-button';
import type { ReactNode } from 'react';
import { withParam } from '../tables/use-searched-list';
import styles from './manage-products-page.module.css';

const CHOICES = [
  {
    name: 'state',
    label: 'Show',
    options: { '': 'Not archived', live: 'On sale', draft: 'Drafts', archived: 'Archived' },
  },
  { name: 'stock', label: 'Stock', options: { '': 'Any stock', low: `Low: ${LOW_STOCK} or fewer` } },
  {
    name: 'sort',
    label: 'Sort by',
    options: {
      newest: 'Newest first',
      oldest: 'Oldest first',
      'price-asc': 'Lowest price',
      'price-desc': 'Highest price',
      popular: 'Most sold',
    },
  },
] as const;

export function FilterBar({ filters }: { filters: ManageFilters }): ReactNode {
  const [params, setParams] = useSearchParams();
  return (
    <div className={styles.filters}>
      {CHOICES.map(({ name, label, options }) => (
        <select
          key={name}
          className="form-select"
          aria-label={label}
          value={filters[name] ?? ''}
          onChange={(event) => setParams(withParam(params, name, event.target.value), { replace: true })}
        >
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ))}
      <div className={styles.sheets}>
        <Link to={PATHS.importProducts} className="btn btn-outline-secondary">
          Import
        </Link>
        <DownloadButton call={exportProducts} fileName="products.csv">
          Export
        </DownloadButton>
      </div>
    </div>
  );
}
