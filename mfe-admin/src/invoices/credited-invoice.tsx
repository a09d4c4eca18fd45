import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { useOrderPapers } from '@haat/shared-ui/orders/order-documents';
import type { ReactNode } from 'react';
import { PackOrders } from '../orders/pack-orders';

/** Shown only if an open order's invoice has been credited, as after a change, so that it does not go out in the parcel. */
export function CreditedInvoice({ order }: { order: Order }): ReactNode {
  const papers = useOrderPapers(order).data;
  const credited = papers?.documents.slice(-1)[0]?.against;
  if (!credited || papers.pending || !STATUS_RULES[order.orderStatus].onItsWay) return null;
  return (
    <div role="note" className="alert alert-warning mb-0">
      <p className="mb-2">
        {credited} has been credited. If it is in the parcel, take it out and print the papers again.
      </p>
      <PackOrders ids={[order._id]}>Pack Again</PackOrders>
    </div>
  );
}
