import type { Order } from '@haat/shared-contracts/orders/order';
import { manageOrderPath } from '@haat/shared-contracts/paths';
import type { ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useOrderReturns } from '@haat/shared-ui/returns/get-order-returns';
import { RequestList, RequestSummary } from '@haat/shared-ui/returns/request-summary';
import { ReloadFailure } from '@haat/shared-ui/states/reload-failure';
import type { ReactNode } from 'react';
import { RequestActions } from './request-actions';

export function ManagedRequest({ request }: { request: ReturnRequest }): ReactNode {
  return <RequestSummary request={request} linkTo={(orderId) => ({ to: manageOrderPath(orderId) })} />;
}

/** On an order's page. Absent if the buyer has asked for nothing. */
export function RequestsPanel({ order }: { order: Order }): ReactNode {
  const query = useOrderReturns('mfe-admin', order);
  if (!query.data?.requests.length) return query.isError && <ReloadFailure query={query} />;
  return (
    <Panel title="Return Requests">
      <RequestList requests={query.data.requests}>
        {(request) => (
          <div className="d-grid gap-2">
            <ManagedRequest request={request} />
            <RequestActions request={request} />
          </div>
        )}
      </RequestList>
    </Panel>
  );
}
