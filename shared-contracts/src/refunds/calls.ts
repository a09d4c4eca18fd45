import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { refundPaymentSchema, refundQuerySchema } from './inputs';
import { refundAmountsSchema, refundSchema } from './refund';

export const listRefunds = defineCall({
  method: 'GET',
  path: '/api/refunds',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'orders:read',
  summary: "Lists each return's refund, newest first",
  query: refundQuerySchema,
  reply: array(refundSchema).defined(),
  besideData: object({ totals: refundAmountsSchema.meta({ description: 'Whatever `state` is.' }) }),
});

export const markRefundPaid = defineCall({
  method: 'PUT',
  path: '/api/refunds/:returnId/payment',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'orders:write',
  summary: 'Records that all that is owed for a return has been paid, and tells the buyer',
  body: refundPaymentSchema,
  reply: refundSchema,
});

export const markRefundUnpaid = defineCall({
  method: 'DELETE',
  path: '/api/refunds/:returnId/payment',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'orders:write',
  summary: 'Removes a payment that was recorded by mistake',
  reply: refundSchema,
});
