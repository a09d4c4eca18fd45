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
import { route } from '../../platform/routing/route';
import { validate } from '../../platform/routing/validate';
import { countReply } from '@haat/shared-contracts/api/reply-fields';
import { cancelOrder, changeStatus, changeStatuses } from './change-status';
import { countOrders } from './order-counts';
import { countOpenOrders, getOrder, orderList } from './orders';
import { placedMessage, placeOrder } from './place-order';
import { orderReply, ordersReply, statusOutcomeReply } from './replies';
import { exemptRepeats } from './exempt-repeats';
import { idParam } from '@haat/shared-contracts/api/input-fields';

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
  route(
    {
      method: 'POST',
      path: '/api/orders/place',
      access: 'user',
      rateLimit: {
        what: 'orders in a short time',
        minutes: 15,
        counts: 'successes',
        perAccount: 20,
        perNetwork: 10_000,
      },
      summary: "Places an order to the caller's address",
      reply: orderReply,
      headers: keyHeader,
      body: orderSchema,
    },
    async ({ runtime, caller, body, basedOn, request }) => {
      const order = await placeOrder(runtime, caller._id, body, idempotencyKeyOf(request), basedOn);
      return { msg: placedMessage(order), data: order };
    },
    { adjustCeilings: exemptRepeats },
  ),
  route(
    {
      method: 'GET',
      path: '/api/orders/all',
      access: 'super-admin',
      summary: 'Lists all orders, newest first',
      reply: ordersReply,
      query: listQuerySchema.concat(orderFiltersSchema),
    },
    ({ runtime, query }) => {
      const { q, status, from, to } = query;
      const list = orderList(runtime.db, { q, status, from, to });
      return listReply('Orders', query, {
        ...list,
        present: async (rows) => withWarnings(runtime.db, await list.present(rows)),
      });
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/orders/count',
      access: 'super-admin',
      summary: 'Counts all orders, cheaply enough to poll for new ones',
      reply: countReply,
    },
    async ({ runtime }) => ({ msg: 'All orders', data: { count: await countOrders(runtime.db) } }),
  ),
  route(
    {
      method: 'POST',
      path: '/api/orders/statuses',
      access: 'super-admin',
      summary: 'Gives many orders one status, each on its own, and says which were refused. It reopens none',
      reply: statusOutcomeReply,
      body: manyStatusesSchema,
    },
    async ({ runtime, caller, body, basedOn }) => {
      const data = await changeStatuses(runtime, body.orders, body.orderStatus, caller, basedOn);
      const all = data.updated.length + data.refused.length;
      const note = await unplacedStockNote(runtime.db, data.updated);
      return { msg: `Updated ${data.updated.length} of ${all} to ${body.orderStatus}${note}`, data };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/orders/me',
      access: 'user',
      summary: "Lists the caller's orders, newest first",
      reply: ordersReply,
      query: listQuerySchema,
    },
    ({ runtime, caller, query }) =>
      listReply('Your orders', query, orderList(runtime.db, { q: query.q, buyerId: caller._id })),
  ),
  route(
    {
      method: 'GET',
      path: '/api/orders/open',
      access: 'user',
      summary: "Counts the caller's orders that are on their way",
      reply: countReply,
    },
    async ({ runtime, caller }) => ({
      msg: 'Your orders on their way',
      data: { count: await countOpenOrders(runtime.db, caller._id) },
    }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/orders/:orderId',
      access: 'user',
      summary: 'One order, for its buyer or a super admin',
      reply: orderReply,
      params,
    },
    async ({ runtime, caller, params }) => ({
      msg: 'Order',
      data: await getOrder(runtime.db, params.orderId, caller),
    }),
  ),
  route(
    {
      method: 'POST',
      path: '/api/orders/:orderId',
      access: 'super-admin',
      summary: "Sets an order's status, and with it any courier and tracking number",
      reply: orderReply,
      params,
      body: orderStatusSchema,
    },
    async ({ runtime, caller, params, body, basedOn }) => {
      const data = await changeStatus(runtime, params.orderId, body.orderStatus, caller, body, basedOn);
      const note = await unplacedStockNote(runtime.db, [data._id]);
      return { msg: `Order Status Updated Successfully!${note.replace(/^\./, '')}`, data };
    },
  ),
  route(
    {
      method: 'POST',
      path: '/api/orders/:orderId/cancel',
      access: 'user',
      summary: 'Cancels an order, for its buyer until it is first dispatched or for a super admin',
      reply: orderReply,
      params,
    },
    async ({ runtime, caller, params, basedOn }) => ({
      msg: 'The order has been cancelled',
      data: await cancelOrder(runtime, params.orderId, caller, basedOn),
    }),
  ),
];
