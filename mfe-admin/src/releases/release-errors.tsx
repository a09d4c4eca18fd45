import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { listReleaseErrors } from '@haat/shared-contracts/releases/calls';
import type { ErrorGroup, ReleaseSummary } from '@haat/shared-contracts/releases/overview';
import { counted } from '@haat/shared-contracts/text/counted';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { When } from '@haat/shared-ui/when';
import { useState, type ReactNode } from 'react';
import styles from './releases.module.css';

const COLUMNS: Column<ErrorGroup>[] = [
  { header: 'Error', onPhone: 'lead', cell: ({ message }) => message },
  { header: 'Where', cell: ({ place }) => (place ? <code>{place}</code> : 'Not known') },
  { header: 'Times', align: 'end', cell: ({ count }) => count.toLocaleString('en-IN') },
  { header: 'Last Seen', align: 'end', cell: ({ lastSeenAt }) => <When at={lastSeenAt} /> },
];

/** What browsers have reported of one release. It is fetched when it is opened. */
export function ReleaseErrors({
  bundle,
  release: { id, errorGroups },
}: {
  bundle: string;
  release: ReleaseSummary;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const query = useQuery({
    queryKey: ['releases', 'mfe-admin', 'errors', id, errorGroups],
    queryFn: async ({ signal }) =>
      (await callApi(listReleaseErrors, { params: { bundle }, query: { id }, signal }))?.data ?? [],
    enabled: open,
  });
  const waiting = <Waiting query={query} compact />;
  return (
    <details className={styles.errors} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {counted(errorGroups, 'error')} in {id}
      </summary>
      {open &&
        (query.data ? (
          <DataTable label={`Errors of ${id}`} columns={COLUMNS} rows={query.data} keyOf={({ key }) => key} />
        ) : (
          waiting
        ))}
    </details>
  );
}
