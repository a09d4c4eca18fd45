import { array, object, type InferType } from 'yup';
import { defineCall } from '../api/call';
import { entity, id, idsReply, text } from '../api/reply-fields';
import { SLIPS_AT_ONCE } from '../invoices/document-kinds';
import { slipsQuerySchema } from '../invoices/inputs';
import { manyStatusesSchema } from '../orders/inputs';

const packingOutcomeSchema = entity(
  'PackingOutcome',
  object({
    invoiced: idsReply.meta({ description: 'These have an invoice or receipt in force.' }),
    held: idsReply.meta({ description: 'Their invoices wait for a state, an HSN or a confirmed number.' }),
    refused: array(object({ _id: id, reason: text })).defined(),
  }),
);
export type PackingOutcome = InferType<typeof packingOutcomeSchema>;

export const invoiceForPacking = defineCall({
  method: 'POST',
  path: '/api/packing/invoices',
  access: 'super-admin',
  staff: ['packer'],
  summary: 'Issues, before dispatch, the invoice of each of these open orders that has none',
  body: manyStatusesSchema.pick(['orders']),
  reply: packingOutcomeSchema,
});

export const downloadPackingPapers = defineCall({
  method: 'GET',
  path: '/api/packing/papers',
  access: 'super-admin',
  staff: ['packer'],
  scope: 'orders:read',
  summary: `One PDF for up to ${SLIPS_AT_ONCE} orders: a pick list, then each open order's slip and invoice. It issues nothing`,
  sends: 'application/pdf',
  query: slipsQuerySchema,
});
