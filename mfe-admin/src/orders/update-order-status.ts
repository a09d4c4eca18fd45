import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { useChange, type Change } from '../use-change';

export interface StatusChange {
  /** What the screen showed when the choice was made. */
  from: OrderStatus;
  to: OrderStatus;
}

export function useUpdateOrderStatus(orderId: string): Change<StatusChange, Order> {
  return useChange({
    send: ({ from, to }) =>
      callAsUser<Reply<Order>>({
        method: 'POST',
        url: `/api/orders/${orderId}`,
        data: { orderStatus: to },
        basedOn: { orderStatus: from },
      }),
    // A status can give stock back, or take it again.
    topics: ['orders', 'products'],
    failureNotice: 'Order Status Updating is Failed!',
    successNotice: 'Order Status Updated Successfully!',
  });
}
