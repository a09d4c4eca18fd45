import type { ReactNode } from 'react';
import { ReloadFailure } from '../states/reload-failure';
import { Waiting } from '../states/waiting';
import styles from './data-table.module.css';
import { LoadMore } from './load-more';
import type { PagedList } from './use-paged-list';

export interface Column<Row> {
  header: string;
  cell: (row: Row, index: number) => ReactNode;
  align?: 'end';
  /** On a phone a cell is a labelled line of its card. `lead` and `foot` take the first and last line, unlabelled. */
  onPhone?: 'lead' | 'foot' | 'hidden';
}

interface TableProps<Row> {
  /** The table's name for a screen reader. */
  label: string;
  columns: Column<Row>[];
}

/** A table from 992 px up, and stacked cards below. The roles are spelt out because stacking would drop them. */
export function DataTable<Row>(
  props: TableProps<Row> & { rows: Row[]; keyOf: (row: Row) => string },
): ReactNode {
  const { label, columns, rows, keyOf } = props;
  return (
    <table role="table" aria-label={label} className={styles.table}>
      <thead role="rowgroup">
        <tr role="row">
          {columns.map(({ header, align, onPhone }) => (
            <th key={header} role="columnheader" scope="col" data-align={align} data-phone={onPhone}>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody role="rowgroup">
        {rows.map((row, index) => (
          <tr key={keyOf(row)} role="row">
            {columns.map(({ header, cell, align, onPhone }) => (
              <td key={header} role="cell" data-label={header} data-align={align} data-phone={onPhone}>
                {cell(row, index)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A paged list as a table, with its loading, failed and empty states. */
export function PagedTable<Row extends { _id: string }>(
  props: TableProps<Row> & { list: PagedList<Row>; empty: ReactNode },
): ReactNode {
  const { label, columns, list, empty } = props;
  if (!list.query.data) return <Waiting query={list.query} />;
  return (
    <>
      {list.query.isRefetchError && <ReloadFailure query={list.query} />}
      {list.items.length === 0 ? (
        empty
      ) : (
        <div className={styles.paged} aria-busy={list.query.isPlaceholderData}>
          <DataTable label={label} columns={columns} rows={list.items} keyOf={(row) => row._id} />
          <LoadMore list={list} />
        </div>
      )}
    </>
  );
}
