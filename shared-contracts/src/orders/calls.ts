import { array, object } from 'yup';
import { shortAddressSchema } from '../addresses/inputs';
import { defineCall } from '../api/call';
import { requiredText, untrimmedText } from '../api/input-fields';
import { listQuerySchema } from '../api/list';
import { IDEMPOTENCY_HEADER } from '../api/protocol';
import { count, countReply, flag, id, rupees, text } from '../api/reply-fields';
import { deliveryDate } from '../pricing/amounts';
import {
  blockOutcomeSchema,
  deletedBuyerBlockSchema,
  orderBuyerSchema,
  orderTimelineSchema,
  statusOutcomeSchema,
} from './fulfilment';
import {
  manyStatusesSchema,
  orderFiltersSchema,
  orderInputSchema,
  orderStatusSchema,
  returnSchema,
  trackingInputSchema,
} from './inputs';
import { orderSchema } from './order';
import { ORDER_STATUSES } from './order-status';

export const placeOrder = defineCall({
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
  headers: object({
    [IDEMPOTENCY_HEADER]: untrimmedText(IDEMPOTENCY_HEADER)
      .matches(/^[ -~]{1,255}$/, `${IDEMPOTENCY_HEADER} must be 1 to 255 ASCII characters`)
      .meta({ description: 'A repeat with the same key and lines returns the first order.' }),
  }),
  body: orderInputSchema,
  reply: orderSchema,
});

export const listOrders = defineCall({
  method: 'GET',
  path: '/api/orders/all',
  access: 'super-admin',
  staff: ['packer', 'accountant'],
  scope: 'orders:read',
  summary: 'Lists all orders, newest first',
  query: listQuerySchema.concat(orderFiltersSchema),
  reply: array(orderSchema).defined(),
});

export const countOrdersByStatus = defineCall({
  method: 'GET',
  path: '/api/orders/status-counts',
  access: 'super-admin',
  staff: ['packer', 'accountant'],
  scope: 'orders:read',
  summary: 'Counts the orders that have each status',
  query: orderFiltersSchema.omit(['status']),
  reply: array(object({ status: text.oneOf(ORDER_STATUSES), count })).defined(),
});

export const countOrders = defineCall({
  method: 'GET',
  path: '/api/orders/count',
  access: 'super-admin',
  staff: ['packer', 'accountant'],
  scope: 'orders:read',
  summary: 'Counts all orders, cheaply enough to poll for new ones',
  reply: countReply,
});

export const changeOrderStatuses = defineCall({
  method: 'POST',
  path: '/api/orders/statuses',
  access: 'super-admin',
  staff: ['packer'],
  scope: 'orders:write',
  summary: 'Gives many orders one status, each on its own, and says which were refused. It reopens none',
  body: manyStatusesSchema,
  reply: statusOutcomeSchema,
});

export const listMyOrders = defineCall({
  method: 'GET',
  path: '/api/orders/me',
  access: 'user',
  summary: "Lists the caller's orders, newest first",
  query: listQuerySchema,
  reply: array(orderSchema).defined(),
});

export const countOpenOrders = defineCall({
  method: 'GET',
  path: '/api/orders/open',
  access: 'user',
  summary: "Counts the caller's orders that are on their way",
  reply: countReply,
});

export const getOrder = defineCall({
  method: 'GET',
  path: '/api/orders/:orderId',
  access: 'user',
  staff: ['packer', 'accountant'],
  byOrderLink: true,
  scope: 'orders:read',
  summary: 'One order, for its buyer or a super admin',
  reply: orderSchema,
});

export const changeOrderStatus = defineCall({
  method: 'POST',
  path: '/api/orders/:orderId',
  access: 'super-admin',
  staff: ['packer'],
  scope: 'orders:write',
  summary: "Sets an order's status, and with it any courier and tracking number",
  body: orderStatusSchema,
  reply: orderSchema,
});

export const cancelOrder = defineCall({
  method: 'POST',
  path: '/api/orders/:orderId/cancel',
  access: 'user',
  byOrderLink: true,
  summary: 'Cancels an order, for its buyer until it is first dispatched or for a super admin',
  reply: orderSchema,
});

export const getOrderTimeline = defineCall({
  method: 'GET',
  path: '/api/orders/:orderId/timeline',
  access: 'user',
  staff: ['packer', 'accountant'],
  byOrderLink: true,
  scope: 'orders:read',
  summary: 'Who changed what in an order, for its buyer or a super admin',
  reply: orderTimelineSchema,
});

export const setOrderTracking = defineCall({
  method: 'PUT',
  path: '/api/orders/:orderId/tracking',
  access: 'super-admin',
  staff: ['packer'],
  scope: 'orders:write',
  summary: "Sets an order's courier and tracking number",
  body: trackingInputSchema,
  reply: orderSchema,
});

export const correctOrderAddress = defineCall({
  method: 'PUT',
  path: '/api/orders/:orderId/address',
  access: 'super-admin',
  summary: "Corrects an order's address, before it is dispatched or once it has come back",
  body: shortAddressSchema,
  reply: orderSchema,
});

export const recordReturn = defineCall({
  method: 'POST',
  path: '/api/orders/:orderId/returns',
  access: 'super-admin',
  scope: 'orders:write',
  summary: 'Records that some of a delivered order has come back',
  body: returnSchema,
  creates: true,
  reply: orderSchema,
});

export const getOrderBuyer = defineCall({
  method: 'GET',
  path: '/api/orders/:orderId/buyer',
  access: 'super-admin',
  summary: "The rejected parcels, block and open orders of an order's buyer",
  reply: orderBuyerSchema,
});

export const listDeletedBuyerBlocks = defineCall({
  method: 'GET',
  path: '/api/blocked-buyers/deleted',
  access: 'super-admin',
  summary: 'Lists the mobile numbers that are still blocked with deleted accounts',
  reply: array(deletedBuyerBlockSchema).defined(),
});

export const blockBuyer = defineCall({
  method: 'PUT',
  path: '/api/blocked-buyers/:userId',
  access: 'super-admin',
  summary:
    'Stops a buyer and their mobile numbers from ordering, and cancels their orders that are in the shop',
  reply: blockOutcomeSchema,
});

export const unblockBuyer = defineCall({
  method: 'DELETE',
  path: '/api/blocked-buyers/:userId',
  access: 'super-admin',
  summary: 'Lets a blocked buyer order again',
  reply: object({ _id: id }).defined(),
});

export const checkDelivery = defineCall({
  method: 'GET',
  path: '/api/delivery/:pinCode',
  access: 'public',
  summary: 'Whether the shop delivers to a PIN code, and any charge and date',
  params: object({ pinCode: requiredText('PIN Code', 20) }),
  reply: object({
    served: flag,
    /** These four come once the merchant has set up delivery. */
    fee: rupees.optional(),
    freeFrom: rupees.nullable().optional(),
    codFee: rupees.optional(),
    deliveryDate: deliveryDate.nullable().optional(),
  }).defined(),
});
