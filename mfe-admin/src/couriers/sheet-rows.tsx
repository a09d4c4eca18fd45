import type { SheetRow } from '@haat/shared-contracts/couriers/couriers';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import { useState, type ReactNode } from 'react';
import Button from 'react-bootstrap/Button';
import styles from './couriers.module.css';
import { OrderLink } from './order-link';

const ROWS_AT_FIRST = 100;

const COLUMNS: Column<SheetRow>[] = [
  { header: 'Row', cell: ({ row }) => row },
  { header: 'Order ID', cell: ({ orderId }) => (orderId ? <OrderLink id={orderId} /> : '–') },
  { header: 'Result', onPhone: 'foot', cell: ({ text }) => <span className="text-break">{text}</span> },
];

/** The rows of a file that have one outcome, under a heading that folds them away. */
export function SheetRows({
  title,
  rows,
  open,
}: {
  title: string;
  rows: SheetRow[];
  open?: boolean;
}): ReactNode {
  const [all, setAll] = useState(false);
  if (rows.length === 0) return null;
  return (
    <details className={styles.fold} open={open}>
      <summary>
        {title} ({rows.length.toLocaleString('en-IN')})
      </summary>
      <DataTable
        label={title}
        columns={COLUMNS}
        rows={all ? rows : rows.slice(0, ROWS_AT_FIRST)}
        keyOf={({ row }) => String(row)}
      />
      {!all && rows.length > ROWS_AT_FIRST && (
        <Button variant="outline-secondary" className="mt-2" onClick={() => setAll(true)}>
          Show All
        </Button>
      )}
    </details>
  );
}
