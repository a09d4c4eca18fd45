import { callApi } from '@haat/shared-contracts/browser/http';
import { changeOrderStatus } from '@haat/shared-contracts/orders/calls';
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
      callApi(changeOrderStatus, {
        params: { orderId },
        body: { orderStatus: to },
        basedOn: { orderStatus: from },
      }),
    // A status can give stock back, or take it again.
    topics: ['orders', 'products'],
    failureNotice: 'Order Status Updating is Failed!',
    successNotice: 'Order Status Updated Successfully!',
  });
}
