import { callApi } from '@haat/shared-contracts/browser/http';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { listReturnRequests } from '@haat/shared-contracts/returns/calls';
import type { RequestState } from '@haat/shared-contracts/returns/names';
import type { ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { OrderButton } from '../orders/order-button';
import { TablePage } from '../tables/table-page';
import { useSearchedList } from '../tables/use-searched-list';
import { useUrlTabs } from '../use-url-tabs';
import { RequestActions } from './request-actions';
import { ManagedRequest } from './requests-panel';

const TABS: Record<RequestState, string> = {
  requested: 'To Answer',
  approved: 'Goods Awaited',
  received: 'Received',
  refused: 'Refused',
  withdrawn: 'Withdrawn',
};

const COLUMNS: Column<ReturnRequest>[] = [
  { header: 'Request', onPhone: 'lead', cell: (request) => <ManagedRequest request={request} /> },
  { header: 'Buyer', cell: ({ buyerName }) => <span className="text-break">{buyerName}</span> },
  { header: 'Order', cell: ({ orderId }) => <OrderButton orderId={orderId} /> },
];

const ACTIONS: Column<ReturnRequest> = {
  header: 'Actions',
  onPhone: 'foot',
  cell: (request) => <RequestActions request={request} />,
};

export default function ReturnsPage(): ReactNode {
  const [state, tabs] = useUrlTabs('state', 'States', TABS);
  const list = useSearchedList({
    topic: 'orders',
    filters: { returnRequests: state },
    getPage: (query, signal) => callApi(listReturnRequests, { query: { ...query, state }, signal }),
  });
  return (
    <TablePage
      noun="Requests"
      title="Returns"
      searchPlaceholder="Search by order, buyer or product"
      list={list}
      filtered
      filters={tabs}
      columns={state === 'requested' || state === 'approved' ? [...COLUMNS, ACTIONS] : COLUMNS}
      empty={{
        icon: Undo2,
        title: 'No Requests',
        text: shopFacts().store.returnDays
          ? "Buyers ask for a return or an exchange on their order's page."
          : 'Buyers can ask for a return or an exchange once Settings has a return window.',
      }}
    />
  );
}
