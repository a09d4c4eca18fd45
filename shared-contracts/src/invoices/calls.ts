import { array } from 'yup';
import { defineCall } from '../api/call';
import { listQuerySchema } from '../api/list';
import { SLIPS_AT_ONCE } from './document-kinds';
import { numberingSchema, orderDocumentSchema, orderPapersSchema, pendingInvoiceSchema } from './documents';
import {
  gstr1QuerySchema,
  numberingInputSchema,
  periodSchema,
  reportQuerySchema,
  settlementSchema,
  slipsQuerySchema,
} from './inputs';
import { periodTotalsSchema } from './period-totals';

const PDF = 'application/pdf';

export const downloadInvoice = defineCall({
  method: 'GET',
  path: '/api/orders/:orderId/invoice',
  access: 'user',
  staff: ['packer', 'accountant'],
  byOrderLink: true,
  scope: 'orders:read',
  summary: "A packed or dispatched order's latest invoice or receipt, for its buyer or a super admin",
  sends: PDF,
});

export const issueInvoice = defineCall({
  method: 'POST',
  path: '/api/orders/:orderId/invoice',
  access: 'super-admin',
  staff: ['accountant'],
  summary: "Issues an order's held invoice, with the state and HSNs that it lacks",
  reply: orderDocumentSchema,
  body: settlementSchema,
  creates: true,
});

export const getOrderDocuments = defineCall({
  method: 'GET',
  path: '/api/orders/:orderId/documents',
  access: 'user',
  staff: ['packer', 'accountant'],
  byOrderLink: true,
  scope: 'orders:read',
  summary: "An order's invoices, receipts and credit notes, for its buyer or a super admin",
  reply: orderPapersSchema,
});

export const downloadDocument = defineCall({
  method: 'GET',
  path: '/api/orders/:orderId/documents/:documentId',
  access: 'user',
  staff: ['packer', 'accountant'],
  byOrderLink: true,
  scope: 'orders:read',
  summary: "One of an order's documents, for its buyer or a super admin",
  sends: PDF,
});

export const listDocuments = defineCall({
  method: 'GET',
  path: '/api/documents',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'orders:read',
  summary: 'Lists all documents, newest first. `q` is a part of a number',
  reply: array(orderDocumentSchema).defined(),
  query: listQuerySchema,
});

export const listHeldInvoices = defineCall({
  method: 'GET',
  path: '/api/documents/held',
  access: 'super-admin',
  staff: ['accountant'],
  summary: 'Lists the invoices that wait for a state, an HSN or a confirmed number, oldest first',
  reply: array(pendingInvoiceSchema).defined(),
  query: listQuerySchema.omit(['q']),
});

export const getNumbering = defineCall({
  method: 'GET',
  path: '/api/documents/numbering',
  access: 'super-admin',
  staff: ['accountant'],
  summary: "Each series' next number in this financial year",
  reply: numberingSchema,
});

export const saveNumbering = defineCall({
  method: 'PUT',
  path: '/api/documents/numbering',
  access: 'super-admin',
  staff: ['accountant'],
  summary: 'Raises next numbers, and confirms them after a restore. None can be lowered',
  reply: numberingSchema,
  body: numberingInputSchema,
});

export const getPeriodTotals = defineCall({
  method: 'GET',
  path: '/api/documents/totals',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'reports:read',
  summary: 'The totals of the documents dated in a month, or with `period=quarter` in its quarter',
  query: periodSchema,
  reply: periodTotalsSchema,
});

export const downloadGstr1 = defineCall({
  method: 'GET',
  path: '/api/documents/gstr1',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'reports:read',
  summary: 'One section of the GSTR-1 for a month, or with `period=quarter` for its quarter',
  sends: 'text/csv',
  query: gstr1QuerySchema,
});

export const downloadMonthlyReport = defineCall({
  method: 'GET',
  path: '/api/documents/monthly',
  access: 'super-admin',
  staff: ['accountant'],
  scope: 'reports:read',
  summary: "A month's totals by state and rate, its HSN summary, or its documents",
  sends: 'text/csv',
  query: reportQuerySchema,
});

export const downloadPackingSlips = defineCall({
  method: 'GET',
  path: '/api/packing-slips',
  access: 'super-admin',
  staff: ['packer'],
  scope: 'orders:read',
  summary: `One PDF with a packing slip for each of up to ${SLIPS_AT_ONCE} orders`,
  sends: PDF,
  query: slipsQuerySchema,
});
