import { IconButton } from '@haat/shared-ui/controls/icon-button';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { LoaderCircle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './tables.module.css';

export const SERIAL_COLUMN: Column<unknown> = {
  header: 'S.NO',
  onPhone: 'hidden',
  cell: (_row, index) => index + 1,
};

export function actionsColumn<Row>(actions: (row: Row) => ReactNode): Column<Row> {
  return {
    header: 'Actions',
    align: 'end',
    onPhone: 'foot',
    cell: (row) => <div className={styles.actions}>{actions(row)}</div>,
  };
}

/** While busy it spins and ignores presses, and keeps the keyboard's focus. */
export function RowButton({
  busy,
  ...button
}: ComponentProps<typeof IconButton> & { busy: boolean }): ReactNode {
  if (!busy) return <IconButton {...button} />;
  return (
    <IconButton {...button} icon={LoaderCircle} className={styles.busy} aria-disabled onClick={undefined} />
  );
}
