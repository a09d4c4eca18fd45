import { useSession } from '@haat/shared-contracts/browser/session';
import type { Order } from '@haat/shared-contracts/orders/order';
import {
  mayChangeStatus,
  ORDER_STATUSES,
  type OrderStatus,
} from '@haat/shared-contracts/orders/order-status';
import type { ReactNode } from 'react';

/** A list knows only the present status. The order's own page knows whether it was ever sent. */
export function canRejectFromList({ orderStatus }: Order): boolean {
  return orderStatus === 'Dispatched' || orderStatus === 'Rejected';
}

/**
 * The present status, and those that the user may set. Rejected is for a parcel that was refused at the door, so an
 * order that never left cannot have it.
 */
export function StatusOptions({ from, canReject }: { from: OrderStatus; canReject: boolean }): ReactNode {
  const { user } = useSession();
  return ORDER_STATUSES.filter((to) => to === from || mayChangeStatus(user, from, to)).map((status) => (
    <option key={status} disabled={status === 'Rejected' && !canReject}>
      {status}
    </option>
  ));
}
