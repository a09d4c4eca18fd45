import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { count, id, rupees } from '../api/reply-fields';
import { sheetOutcomeSchema } from '../couriers/couriers';
import { previewVersion, remittanceQuerySchema } from '../couriers/inputs';
import { monthSchema } from '../invoices/inputs';
import { cashMonthSchema, cashTotalsSchema, orderCashSchema } from './cash';
import { cashQuerySchema, markPaidSchema } from './inputs';

export const previewRemittance = defineCall({
  method: 'POST',
  path: '/api/cash/remittances/preview',
  access: 'super-admin',
  staff: ['accountant'],
  summary: "Says which payments a courier's remittance sheet would record",
  query: remittanceQuerySchema,
  multipart: true,
  reply: sheetOutcomeSchema,
});

export const applyRemittance = defineCall({
  method: 'POST',
  path: '/api/cash/remittances',
  access: 'super-admin',
  staff: ['accountant'],
  summary: "Records the payments in a courier's remittance sheet. The same file again changes nothing",
  query: remittanceQuerySchema.shape(previewVersion),
  multipart: true,
  reply: sheetOutcomeSchema,
});

export const listOrderCash = defineCall({
  method: 'GET',
  path: '/api/cash/orders',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'orders:read',
  summary: 'Lists orders as paid, short, overpaid or owed. Those that lack money come oldest first',
  query: cashQuerySchema,
  reply: array(orderCashSchema).defined(),
});

export const getCashTotals = defineCall({
  method: 'GET',
  path: '/api/cash/totals',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'orders:read',
  summary: 'Adds up the orders that are paid, short, overpaid and owed',
  reply: cashTotalsSchema,
});

export const getCashMonth = defineCall({
  method: 'GET',
  path: '/api/cash/month',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'orders:read',
  summary: "A month's invoices and credit notes, and where the money of those invoices stands",
  query: monthSchema,
  reply: cashMonthSchema,
});

export const markPaid = defineCall({
  method: 'POST',
  path: '/api/cash/payments',
  access: 'super-admin',
  staff: ['accountant'],
  summary: 'Marks orders as paid in full, for cash that came with no remittance sheet',
  body: markPaidSchema,
  creates: true,
  reply: object({ orders: count, amount: rupees }).defined(),
});

export const deletePayment = defineCall({
  method: 'DELETE',
  path: '/api/cash/payments/:paymentId',
  access: 'super-admin',
  staff: ['accountant'],
  summary: 'Removes a payment that was recorded by mistake',
  reply: object({ _id: id }).defined(),
});
