import type { SheetHeaders } from '@haat/shared-contracts/couriers/couriers';
import type { ReactNode } from 'react';
import styles from './couriers.module.css';

interface ColumnMatchesProps {
  /** The name on screen of each column that is read. */
  columns: Record<string, string>;
  found: SheetHeaders;
  open: boolean;
  onChosen: (column: string, header: string) => void;
}

/** Lets the merchant choose which of the file's headers holds each column. */
export function ColumnMatches({ columns, found, open, onChosen }: ColumnMatchesProps): ReactNode {
  return (
    <details className={styles.fold} open={open}>
      <summary>Match the Columns</summary>
      <div className={styles.fields}>
        {Object.entries(columns).map(([column, label]) => (
          <label key={column} className="form-label">
            {label}
            <select
              className="form-select"
              value={found.columns[column] ?? 'missing'}
              onChange={({ target }) => onChosen(column, target.value)}
            >
              <option value="missing" disabled hidden>
                Not read
              </option>
              <option value="">The file has none</option>
              {found.headers.map((header) => (
                <option key={header}>{header}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </details>
  );
}
