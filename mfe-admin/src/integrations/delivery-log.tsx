import { callApi } from '@haat/shared-contracts/browser/http';
import { listDeliveries, resendDelivery } from '@haat/shared-contracts/integrations/calls';
import type { Delivery } from '@haat/shared-contracts/integrations/integrations';
import { counted } from '@haat/shared-contracts/text/counted';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { When } from '@haat/shared-ui/when';
import { useEffect, type ReactNode } from 'react';
import { actionsColumn } from '../tables/row-parts';
import { useChange } from '../use-change';
import styles from './integrations.module.css';

const PAGE_SIZE = 10;
const REFRESH_MS = 3_000;
const STATES = { waiting: 'Waiting', delivered: 'Delivered', failed: 'Given up' };

function Outcome({ state, outcome, tries, nextTryAt }: Delivery): ReactNode {
  return (
    <span className={styles.outcome} data-state={state}>
      <strong>{STATES[state]}</strong>
      {tries > 0 && <small>{`${outcome}, after ${counted(tries, 'attempt')}`}</small>}
      {tries > 0 && nextTryAt && (
        <small>
          Next at <When at={nextTryAt} />
        </small>
      )}
    </span>
  );
}

const COLUMNS: Column<Delivery>[] = [
  {
    header: 'Event',
    onPhone: 'lead',
    cell: ({ event, body }) => (
      <details className={styles.message}>
        <summary>{event}</summary>
        <code>{body}</code>
      </details>
    ),
  },
  { header: 'To', cell: ({ url }) => new URL(url).host },
  { header: 'When', cell: ({ createdAt }) => <When at={createdAt} /> },
  { header: 'Outcome', cell: (delivery) => <Outcome {...delivery} /> },
];

/** Shown once a webhook has had a message. It does not grow by scrolling, since a panel follows it. */
export function DeliveryLog(): ReactNode {
  const { items, query } = usePagedList({
    queryKey: ['integrations', 'mfe-admin', 'deliveries'],
    getPage: (cursor, signal) => callApi(listDeliveries, { query: { limit: PAGE_SIZE, cursor }, signal }),
  });
  const resend = useChange({
    send: (deliveryId: string) => callApi(resendDelivery, { params: { deliveryId }, basedOn: undefined }),
    topics: ['integrations'],
    failureNotice: true,
  });
  const { refetch } = query;
  const isWaiting = items.some(({ state }) => state === 'waiting');
  useEffect(() => {
    const timer = isWaiting
      ? setInterval(() => void refetch({ cancelRefetch: false }), REFRESH_MS)
      : undefined;
    return () => clearInterval(timer);
  }, [isWaiting, refetch]);

  const actions = actionsColumn<Delivery>(({ _id, event }) => (
    <BusyButton
      variant="outline-secondary"
      className="btn-sm"
      aria-label={`Resend ${event}`}
      busy={resend.isPending && resend.variables === _id}
      onClick={() => resend.mutate(_id)}
    >
      Resend
    </BusyButton>
  ));
  if (items.length === 0) return query.isError && <LoadFailure query={query} />;
  return (
    <Panel title="Webhook Log">
      <DataTable label="Webhook Log" columns={[...COLUMNS, actions]} rows={items} keyOf={({ _id }) => _id} />
      {query.hasNextPage && (
        <BusyButton
          variant="outline-secondary"
          className="mt-3"
          busy={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          Show More
        </BusyButton>
      )}
    </Panel>
  );
}
