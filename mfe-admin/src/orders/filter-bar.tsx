import { Link, useNavigationType, useSearchParams } from '@haat/shared-contracts/browser/router';
import { exportOrders } from '@haat/shared-contracts/imports/calls';
import type { OrderFilters } from '@haat/shared-contracts/orders/inputs';
import { PATHS } from '@haat/shared-contracts/paths';
import { DownloadButton } from '@haat/shared-ui/controls/download-button';
import { Download } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { withParam } from '../tables/use-searched-list';
import { useMay } from '../use-may';
import { isFiltered } from './get-orders';
import styles from './orders.module.css';

interface DateFilterProps {
  label: string;
  value?: string;
  onChange: (value: string) => void;
}

/** It keeps its own text, because the URL updates too slowly while a date is being typed. */
function DateFilter({ label, value = '', onChange }: DateFilterProps): ReactNode {
  const [text, setText] = useState(value);
  const navigation: string = useNavigationType();
  useEffect(() => {
    if (navigation !== 'REPLACE') setText(value);
  }, [navigation, value]);
  return (
    <label className="form-label mb-0">
      {label}
      <input
        type="date"
        className="form-control"
        max="9999-12-31"
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          onChange(target.value);
        }}
      />
    </label>
  );
}

export function FilterBar({ filters }: { filters: OrderFilters }): ReactNode {
  const [params, setParams] = useSearchParams();
  const { from, to } = filters;
  const may = useMay();

  function set(name: keyof OrderFilters, value: string): void {
    setParams(withParam(params, name, value), { replace: true });
  }

  return (
    <div className={styles.filters} role="group" aria-label="Filters">
      <DateFilter label="From" value={from} onChange={(value) => set('from', value)} />
      <DateFilter label="To" value={to} onChange={(value) => set('to', value)} />
      {isFiltered(filters) && (
        <Link to={PATHS.manageOrders} className="btn btn-outline-secondary">
          Clear Filters
        </Link>
      )}
      {may(exportOrders) && (
        <DownloadButton className={styles.export} call={exportOrders} query={filters} fileName="orders.csv">
          <Download size={18} />
          Export
        </DownloadButton>
      )}
    </div>
  );
}
