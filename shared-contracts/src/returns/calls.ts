import { array } from 'yup';
import { defineCall } from '../api/call';
import {
  approvalSchema,
  receiptSchema,
  refusalSchema,
  requestQuerySchema,
  returnRequestInputSchema,
} from './inputs';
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

export const listReturnRequests = defineCall({
  method: 'GET',
  path: '/api/return-requests',
  access: 'super-admin',
  scope: 'orders:read',
  summary: "Lists buyers' requests for returns and exchanges, newest first",
  query: requestQuerySchema,
  reply: array(returnRequestSchema).defined(),
});

export const approveReturnRequest = defineCall({
  method: 'POST',
  path: '/api/return-requests/:requestId/approve',
  access: 'super-admin',
  scope: 'orders:write',
  summary: 'Approves a request. An exchange gets its replacement order',
  body: approvalSchema,
  reply: returnRequestSchema,
});

export const refuseReturnRequest = defineCall({
  method: 'POST',
  path: '/api/return-requests/:requestId/refuse',
  access: 'super-admin',
  scope: 'orders:write',
  summary: 'Refuses a request whose goods have not been received, and cancels any replacement order',
  body: refusalSchema,
  reply: returnRequestSchema,
});

export const receiveReturnRequest = defineCall({
  method: 'POST',
  path: '/api/return-requests/:requestId/receive',
  access: 'super-admin',
  scope: 'orders:write',
  summary: "Records the return of an approved request's goods, with its credit note",
  body: receiptSchema,
  reply: returnRequestSchema,
});
