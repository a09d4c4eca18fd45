import { IDEMPOTENCY_HEADER } from '@haat/shared-contracts/api/protocol';
import { untrimmedText } from '@haat/shared-contracts/api/input-fields';
import { listQuerySchema } from '@haat/shared-contracts/api/list';
import {
  manyStatusesSchema,
  orderFiltersSchema,
  orderSchema,
  orderStatusSchema,
} from '@haat/shared-contracts/orders/inputs';
import type { FastifyRequest } from 'fastify';
import { object } from 'yup';
import { unplacedStockNote } from '../../catalog/stock/unplaced-stock';
import { withWarnings } from './fulfilment/buyer-records';
import { listReply } from '../../platform/http/lists';
import { idParam, route } from '../../platform/http/route';
import { validate } from '../../platform/http/validate';
import { countReply } from '@haat/shared-contracts/api/reply-fields';
import { cancelOrder, changeStatus, changeStatuses } from './change-status';
import { countOrders } from './order-counts';
import { countOpenOrders, getOrder, orderList } from './orders';
import { placedMessage, placeOrder } from './place-order';
import { orderReply, ordersReply, statusOutcomeReply } from './replies';

const params = idParam('orderId');

const keyHeader = object({
  [IDEMPOTENCY_HEADER]: untrimmedText(IDEMPOTENCY_HEADER)
    .matches(/^[ -~]{1,255}$/, `${IDEMPOTENCY_HEADER} must be 1 to 255 ASCII characters`)
    .meta({ description: 'A repeat with the same key and lines answers the first order.' }),
});

function idempotencyKeyOf(request: FastifyRequest): string | undefined {
  const key = request.headers[IDEMPOTENCY_HEADER.toLowerCase()];
  validate(keyHeader, { [IDEMPOTENCY_HEADER]: key });
  return key as string | undefined;
}

export const orderRoutes = [
  route({
    method: 'POST',
    path: '/api/orders/place',
    access: 'user',
    summary: "Places an order to the caller's address",
    answers: orderReply,
    headers: keyHeader,
    body: orderSchema,
    async handle({ shop, caller, body, basedOn, request }) {
      const order = await placeOrder(shop, caller._id, body, idempotencyKeyOf(request), basedOn);
      return { msg: placedMessage(order), data: order };
    },
  }),
  route({
    method: 'GET',
    path: '/api/orders/all',
    access: 'super-admin',
    summary: 'Lists all orders, newest first',
    answers: ordersReply,
    query: listQuerySchema.concat(orderFiltersSchema),
    handle({ shop, query }) {
      const { q, status, from, to } = query;
      const list = orderList(shop.db, { q, status, from, to });
      return listReply('Orders', query, {
        ...list,
        present: async (rows) => withWarnings(shop.db, await list.present(rows)),
      });
    },
  }),
  route({
    method: 'GET',
    path: '/api/orders/count',
    access: 'super-admin',
    summary: 'Counts all orders, cheaply enough to poll for new ones',
    answers: countReply,
    handle: async ({ shop }) => ({ msg: 'All orders', data: { count: await countOrders(shop.db) } }),
  }),
  route({
    method: 'POST',
    path: '/api/orders/statuses',
    access: 'super-admin',
    summary: 'Gives many orders one status, each on its own, and says which were refused. It reopens none',
    answers: statusOutcomeReply,
    body: manyStatusesSchema,
    async handle({ shop, caller, body, basedOn }) {
      const data = await changeStatuses(shop, body.orders, body.orderStatus, caller, basedOn);
      const all = data.updated.length + data.refused.length;
      const note = await unplacedStockNote(shop.db, data.updated);
      return { msg: `Updated ${data.updated.length} of ${all} to ${body.orderStatus}${note}`, data };
    },
  }),
  route({
    method: 'GET',
    path: '/api/orders/me',
    access: 'user',
    summary: "Lists the caller's orders, newest first",
    answers: ordersReply,
    query: listQuerySchema,
    handle: ({ shop, caller, query }) =>
      listReply('Your orders', query, orderList(shop.db, { q: query.q, buyerId: caller._id })),
  }),
  route({
    method: 'GET',
    path: '/api/orders/open',
    access: 'user',
    summary: "Counts the caller's orders that are on their way",
    answers: countReply,
    handle: async ({ shop, caller }) => ({
      msg: 'Your orders on their way',
      data: { count: await countOpenOrders(shop.db, caller._id) },
    }),
  }),
  route({
    method: 'GET',
    path: '/api/orders/:orderId',
    access: 'user',
    summary: 'One order, for its buyer or a super admin',
    answers: orderReply,
    params,
    handle: async ({ shop, caller, params }) => ({
      msg: 'Order',
      data: await getOrder(shop.db, params.orderId, caller),
    }),
  }),
  route({
    method: 'POST',
    path: '/api/orders/:orderId',
    access: 'super-admin',
    summary: "Sets an order's status, and with it any courier and tracking number",
    answers: orderReply,
    params,
    body: orderStatusSchema,
    async handle({ shop, caller, params, body, basedOn }) {
      const data = await changeStatus(shop, params.orderId, body.orderStatus, caller, body, basedOn);
      const note = await unplacedStockNote(shop.db, [data._id]);
      return { msg: `Order Status Updated Successfully!${note.replace(/^\./, '')}`, data };
    },
  }),
  route({
    method: 'POST',
    path: '/api/orders/:orderId/cancel',
    access: 'user',
    summary: 'Cancels an order, for its buyer until it is first dispatched or for a super admin',
    answers: orderReply,
    params,
    handle: async ({ shop, caller, params, basedOn }) => ({
      msg: 'The order has been cancelled',
      data: await cancelOrder(shop, params.orderId, caller, basedOn),
    }),
  }),
];
