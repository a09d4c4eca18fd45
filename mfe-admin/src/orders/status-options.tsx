import type { Order } from '@haat/shared-contracts/orders/order';
import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import type { ReactNode } from 'react';

/** A list knows only the present status. The order's own page knows whether it was ever sent. */
export function canRejectFromList({ orderStatus }: Order): boolean {
  return orderStatus === 'Dispatched' || orderStatus === 'Rejected';
}

/** Rejected is for a parcel that was refused at the door, so an order that never left cannot have it. */
export function StatusOptions({ canReject }: { canReject: boolean }): ReactNode {
  return ORDER_STATUSES.map((status) => (
    <option key={status} disabled={status === 'Rejected' && !canReject}>
      {status}
    </option>
  ));
}
