import { defineCall } from '../api/call';
import { flag } from '../api/reply-fields';
import { orderSchema } from '../orders/order';
import { amountsSchema } from '../pricing/amounts';
import { orderLinesSchema, staffOrderSchema } from './inputs';

export const enterOrder = defineCall({
  method: 'POST',
  path: '/api/orders/enter',
  access: 'super-admin',
  scope: 'orders:write',
  summary: 'Places an order for a buyer who gave it by phone or on WhatsApp',
  body: staffOrderSchema,
  creates: true,
  reply: orderSchema,
});

export const quoteOrderLines = defineCall({
  method: 'POST',
  path: '/api/orders/:orderId/lines/quote',
  access: 'super-admin',
  scope: 'orders:read',
  summary: 'What an order would cost with other lines. It changes nothing',
  body: orderLinesSchema.pick(['products']),
  reply: amountsSchema
    .shape({ offerLapsed: flag.meta({ description: "The lines fall short of the order's offer." }) })
    .defined(),
});

export const changeOrderLines = defineCall({
  method: 'PUT',
  path: '/api/orders/:orderId/lines',
  access: 'super-admin',
  scope: 'orders:write',
  summary: "Replaces an order's lines before it is dispatched, and tells the buyer",
  body: orderLinesSchema,
  reply: orderSchema,
});
