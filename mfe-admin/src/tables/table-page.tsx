import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { Page } from '@haat/shared-ui/layout/page';
import { PagedTable, type Column } from '@haat/shared-ui/lists/data-table';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './tables.module.css';
import type { SearchedList } from './use-searched-list';

interface TablePageProps<Row> {
  /** What the rows are, such as 'Products'. */
  noun: string;
  /** Without it, 'Manage' and the noun. */
  title?: string;
  searchPlaceholder: string;
  list: SearchedList<Row>;
  columns: Column<Row>[];
  empty: { icon: LucideIcon; title: string; text: string };
  /** Shown beside the search box. */
  action?: ReactNode;
  /** Shown above the table. */
  filters?: ReactNode;
  /** Something besides the search narrows the list. */
  filtered?: boolean;
}

/** A 'Manage' page: a count, a search box, and a table that grows as it is scrolled. */
export function TablePage<Row extends { _id: string }>(props: TablePageProps<Row>): ReactNode {
  const { noun, searchPlaceholder, list, columns, empty, action, filters, filtered } = props;
  const { search, total } = list;
  const counted = total !== undefined && !list.query.isPlaceholderData;
  return (
    <Page
      title={props.title ?? `Manage ${noun}`}
      description={
        <span role="status" className={styles.count}>
          {counted &&
            `${search.query || filtered ? 'Matching' : 'Total'} ${noun} : ${total.toLocaleString('en-IN')}`}
        </span>
      }
      aside={
        <div className={styles.tools}>
          <SearchBox
            placeholder={searchPlaceholder}
            value={search.text}
            onChange={search.setText}
            className="flex-grow-1"
          />
          {action}
        </div>
      }
    >
      {filters}
      <PagedTable
        label={noun}
        columns={columns}
        list={list}
        empty={
          <EmptyState
            {...empty}
            text={search.query ? `No matching results with ${search.query}` : empty.text}
          />
        }
      />
    </Page>
  );
}
