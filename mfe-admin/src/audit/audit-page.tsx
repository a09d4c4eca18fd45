import { ID_PATTERN, shortId } from '@haat/shared-contracts/api/ids';
import type { AuditRecord } from '@haat/shared-contracts/audit/audit-entry';
import { listAuditRecords } from '@haat/shared-contracts/audit/calls';
import { callApi } from '@haat/shared-contracts/browser/http';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { When } from '@haat/shared-ui/when';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { TablePage } from '../tables/table-page';
import { useSearchedList } from '../tables/use-searched-list';
import styles from './audit.module.css';
import { EntryChanges } from './entry-changes';

function Action({ summary, action, subjectId }: AuditRecord): ReactNode {
  const nameOf = action.startsWith('order.') ? orderReference : shortId;
  return (
    <div className={styles.action}>
      <strong>{summary}</strong>
      <span className={styles.quiet}>
        {action}
        {ID_PATTERN.test(subjectId) && ` · ${nameOf(subjectId)}`}
      </span>
    </div>
  );
}

const COLUMNS: Column<AuditRecord>[] = [
  {
    header: 'When',
    cell: (entry) => (
      <span className="text-nowrap">
        <When at={entry.createdAt} />
      </span>
    ),
  },
  { header: 'Who', cell: (entry) => entry.actorName },
  { header: 'Action', onPhone: 'lead', cell: (entry) => <Action {...entry} /> },
  { header: 'Before and After', onPhone: 'foot', cell: (entry) => <EntryChanges entry={entry} /> },
];

export default function AuditPage(): ReactNode {
  const entries = useSearchedList({
    topic: 'audit',
    getPage: (query, signal) => callApi(listAuditRecords, { query, signal }),
  });
  return (
    <TablePage
      title="Audit Log"
      noun="Entries"
      searchPlaceholder="Search by person, action or ID"
      list={entries}
      columns={COLUMNS}
      empty={{ icon: History, title: 'No Entries Found', text: 'Whatever an admin changes shows here.' }}
    />
  );
}
