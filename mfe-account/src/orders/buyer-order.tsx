import type { Order } from '@haat/shared-contracts/orders/order';
import { PARCEL_STATE_NAMES } from '@haat/shared-contracts/orders/parcel-state';
import { DetailList } from '@haat/shared-ui/layout/detail-list';
import { Panel } from '@haat/shared-ui/layout/panel';
import { AddressLines } from '@haat/shared-ui/orders/address-lines';
import type { OrderDetails } from '@haat/shared-ui/orders/get-order';
import { OrderDocuments } from '@haat/shared-ui/orders/order-documents';
import { OrderView } from '@haat/shared-ui/orders/order-view';
import { TrackingNumber } from '@haat/shared-ui/orders/tracking-number';
import type { ReactNode } from 'react';
import { ReturnsPanel } from '../returns/returns-panel';
import { OrderActions } from './order-actions';
import { ReviewPanel } from './review-panel';

function TrackingPanel({ order }: { order: Order }): ReactNode {
  const { courier, trackingNumber, parcelState } = order;
  if (!courier && !trackingNumber && !parcelState) return null;
  return (
    <Panel title="Tracking">
      <DetailList
        details={{
          ...(courier && { Courier: courier }),
          ...(trackingNumber && { 'Tracking Number': <TrackingNumber {...order} /> }),
          ...(parcelState && { Parcel: PARCEL_STATE_NAMES[parcelState] }),
        }}
      />
    </Panel>
  );
}

/** The order as its buyer sees it. With a signed link there is no account to review from, and `linkPanel` takes that place. */
export function BuyerOrder({
  details,
  linkPanel,
}: {
  details: OrderDetails;
  linkPanel?: ReactNode;
}): ReactNode {
  return (
    <OrderView details={details} actions={<OrderActions details={details} />}>
      <ReturnsPanel order={details.order} />
      {linkPanel ?? <ReviewPanel order={details.order} />}
      <TrackingPanel order={details.order} />
      <Panel title="Shipping Address">
        <AddressLines address={details.order.shippingAddress} />
      </Panel>
      <OrderDocuments order={details.order} />
    </OrderView>
  );
}
