/** The merchant's calls. The buyer's are in `buyer-calls.ts`. */

import { array } from 'yup';
import { defineCall } from '../api/call';
import { approvalSchema, receiptSchema, refusalSchema, requestQuerySchema } from './inputs';
import { returnRequestSchema } from './return-request';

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
