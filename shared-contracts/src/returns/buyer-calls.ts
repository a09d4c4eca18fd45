import { defineCall } from '../api/call';
import { returnRequestInputSchema } from './inputs';
import { orderReturnsSchema, returnRequestSchema } from './return-request';

export const getOrderReturns = defineCall({
  method: 'GET',
  path: '/api/orders/:orderId/return-requests',
  access: 'user',
  byOrderLink: true,
  scope: 'orders:read',
  summary: "An order's requests for a return or an exchange, and what can still be asked for",
  reply: orderReturnsSchema,
});

export const requestReturn = defineCall({
  method: 'POST',
  path: '/api/orders/:orderId/return-requests',
  access: 'user',
  byOrderLink: true,
  summary: "Asks for a return or an exchange, within the shop's return window",
  body: returnRequestInputSchema,
  creates: true,
  reply: returnRequestSchema,
});

export const withdrawReturnRequest = defineCall({
  method: 'POST',
  path: '/api/orders/:orderId/return-requests/:requestId/withdraw',
  access: 'user',
  byOrderLink: true,
  summary: 'Withdraws a request that the shop has not answered',
  reply: returnRequestSchema,
});

export const saveReturnPhoto = defineCall({
  method: 'POST',
  path: '/api/orders/:orderId/return-requests/:requestId/photo',
  access: 'user',
  byOrderLink: true,
  rateLimit: { what: 'photos', minutes: 15, counts: 'both', perAccount: 20, perNetwork: 2_000 },
  summary: 'Sets the photo of a request that the shop has not answered',
  multipart: true,
  reply: returnRequestSchema,
});

export const getReturnPhoto = defineCall({
  method: 'GET',
  path: '/api/orders/:orderId/return-requests/:requestId/photo',
  access: 'user',
  byOrderLink: true,
  summary: "A request's photo, for the buyer or a super admin",
  sends: 'image/webp',
});
