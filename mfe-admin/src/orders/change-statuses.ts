import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { changeOrderStatuses } from '@haat/shared-contracts/orders/calls';
import type { StatusOutcome } from '@haat/shared-contracts/orders/fulfilment';
import type { Order } from '@haat/shared-contracts/orders/order';
import { reopens, STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { bus } from '../bus';
import { canRejectFromList } from './status-options';

export interface BulkChange {
  status: OrderStatus;
  /** As the screen showed them. */
  orders: Order[];
  /** The ticked orders that cannot take the status. */
  leftOut: StatusOutcome['refused'];
}

function reasonToLeaveOut(order: Order, status: OrderStatus): string | undefined {
  const from = order.orderStatus;
  if (from === status) return undefined;
  if (STATUS_RULES[from].final) return 'This order has been delivered, so its status can no longer change';
  if (reopens(from, status)) return `This order is ${from}. To reopen it, update it on its own`;
  if (status === 'Rejected' && !canRejectFromList(order)) return 'Only a dispatched order can be Rejected';
  return undefined;
}

export function planBulkChange(ticked: Order[], status: OrderStatus): BulkChange {
  const change: BulkChange = { status, orders: [], leftOut: [] };
  for (const order of ticked) {
    const reason = reasonToLeaveOut(order, status);
    if (reason) change.leftOut.push({ _id: order._id, reason });
    else change.orders.push(order);
  }
  return change;
}

/** Its data is every ticked order that did not change, with the reason. */
export function useChangeStatuses(): UseMutationResult<StatusOutcome['refused'], Error, BulkChange> {
  const queries = useQueryClient();
  return useMutation({
    async mutationFn({ status, orders, leftOut }) {
      if (orders.length === 0) return leftOut;
      const reply = await callApi(changeOrderStatuses, {
        body: { orders: orders.map(({ _id }) => _id), orderStatus: status },
        basedOn: Object.fromEntries(orders.map(({ _id, orderStatus }) => [_id, { orderStatus }])),
        timeout: 0,
      });
      if (!reply) return leftOut;
      const unchanged = [...reply.data.refused, ...leftOut];
      const text = `Updated ${reply.data.updated.length} of ${orders.length + leftOut.length} to ${status}`;
      bus.send('notice:show', { kind: unchanged.length > 0 ? 'info' : 'success', text });
      return unchanged;
    },
    meta: { failureNotice: 'Order Status Updating is Failed!' },
    // A call that failed may have changed some.
    onSettled: () =>
      Promise.all(['orders', 'products'].map((topic) => queries.invalidateQueries({ queryKey: [topic] }))),
  });
}
