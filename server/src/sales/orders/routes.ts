import { IDEMPOTENCY_HEADER } from '@haat/shared-contracts/api/protocol';
import * as calls from '@haat/shared-contracts/orders/calls';
import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import type { FastifyRequest } from 'fastify';
import { unplacedStockNote } from '../../catalog/products/unplaced-stock';
import { listReply } from '../../platform/http/lists';
import { route } from '../../platform/routing/route';
import { validate } from '../../platform/routing/validate';
import { cancelOrder, changeStatus, changeStatuses } from './change-status';
import { withConfirmations } from './confirmation/confirmation';
import { exemptRepeats } from './exempt-repeats';
import { withWarnings } from './fulfilment/buyer-records';
import { countOrders } from './order-counts';
import { countOpenOrders, getOrder, orderList } from './orders';
import { placedMessage, placeOrder } from './place-order';

function idempotencyKeyOf(request: FastifyRequest): string | undefined {
  const key = request.headers[IDEMPOTENCY_HEADER.toLowerCase()];
  validate(calls.placeOrder.headers, { [IDEMPOTENCY_HEADER]: key });
  return key as string | undefined;
}

export const orderRoutes = [
  route(
    calls.placeOrder,
    async ({ runtime, caller, body, basedOn, request }) => {
      const order = await placeOrder(runtime, caller._id, body, idempotencyKeyOf(request), basedOn);
      return { msg: placedMessage(order), data: order };
    },
    { adjustCeilings: exemptRepeats },
  ),
  route(calls.listOrders, ({ runtime, query }) => {
    const { q, status, from, to } = query;
    const list = orderList(runtime.db, { q, status, from, to });
    return listReply('Orders', query, {
      ...list,
      present: async (rows) =>
        withConfirmations(runtime.db, await withWarnings(runtime.db, await list.present(rows))),
    });
  }),
  route(calls.countOrders, async ({ runtime }) => ({
    msg: 'All orders',
    data: { count: await countOrders(runtime.db) },
  })),
  route(calls.countOrdersByStatus, async ({ runtime, query }) => ({
    msg: 'Orders by status',
    data: await Promise.all(
      ORDER_STATUSES.map(async (status) => ({
        status,
        count: await orderList(runtime.db, { ...query, status }).count(),
      })),
    ),
  })),
  route(calls.changeOrderStatuses, async ({ runtime, caller, body, basedOn }) => {
    const data = await changeStatuses(runtime, body.orders, body.orderStatus, caller, basedOn);
    const all = data.updated.length + data.refused.length;
    const note = await unplacedStockNote(runtime.db, data.updated);
    return { msg: `Updated ${data.updated.length} of ${all} to ${body.orderStatus}${note}`, data };
  }),
  route(calls.listMyOrders, ({ runtime, caller, query }) =>
    listReply('Your orders', query, orderList(runtime.db, { q: query.q, buyerId: caller._id })),
  ),
  route(calls.countOpenOrders, async ({ runtime, caller }) => ({
    msg: 'Your orders on their way',
    data: { count: await countOpenOrders(runtime.db, caller._id) },
  })),
  route(calls.getOrder, async ({ runtime, caller, params }) => ({
    msg: 'Order',
    data: await getOrder(runtime.db, params.orderId, caller),
  })),
  route(calls.changeOrderStatus, async ({ runtime, caller, params, body, basedOn }) => {
    const data = await changeStatus(runtime, params.orderId, body.orderStatus, caller, body, basedOn);
    const note = await unplacedStockNote(runtime.db, [data._id]);
    return { msg: `Order Status Updated Successfully!${note.replace(/^\./, '')}`, data };
  }),
  route(calls.cancelOrder, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'The order has been cancelled',
    data: await cancelOrder(runtime, params.orderId, caller, basedOn),
  })),
];
