import { array, number, object, type InferType } from 'yup';
import { count, entity, flag, id, instant, text, totals } from '../api/reply-fields';
import { DOCUMENT_KINDS } from './document-kinds';

/** Amounts are above zero on a credit note too. */
export const orderDocumentSchema = entity(
  'OrderDocument',
  object({
    _id: id,
    orderId: id,
    kind: text.oneOf(DOCUMENT_KINDS),
    number: text,
    against: text.nullable().meta({ description: 'The number that a credit note cites.' }),
    buyerName: text,
    buyerGstin: text.optional().meta({ description: 'Only on a business invoice and its credit notes.' }),
    ...totals,
    /** From rounding the cash to the rupee, and from rounding CGST and SGST to be equal. */
    roundOff: number().defined().meta({ description: 'In rupees: grandTotal less total and tax.' }),
    issuedAt: instant,
  }),
);
export type OrderDocument = InferType<typeof orderDocumentSchema>;

const lineWithoutHsn = object({
  /** The line's place in the order, from 0. */
  position: count,
  title: text,
  /** The HSN that its product has today, if any. */
  suggestedHsn: text,
}).defined();

/** The invoice that a dispatched order lacks, and what it waits for. */
export const pendingInvoiceSchema = entity(
  'PendingInvoice',
  object({
    _id: id.meta({ description: "The order's id." }),
    buyerName: text,
    /** The shop was restored from a backup, and the merchant has yet to confirm the next number. */
    awaitsNumber: flag,
    /** The address's State as it was typed, if it names no state. */
    unknownState: text.nullable(),
    linesWithoutHsn: array(lineWithoutHsn).defined(),
  }),
);
export type PendingInvoice = InferType<typeof pendingInvoiceSchema>;

export const orderPapersSchema = entity(
  'OrderPapers',
  object({
    /** Oldest first. */
    documents: array(orderDocumentSchema).defined(),
    pending: pendingInvoiceSchema.nullable(),
    /** A credit note waits for the merchant to confirm its next number. */
    creditNoteWaits: flag,
  }),
);
export type OrderPapers = InferType<typeof orderPapersSchema>;

export const numberingSchema = entity(
  'Numbering',
  object({
    /** Such as 2026-27. */
    financialYear: text,
    next: object({ invoice: count, 'credit-note': count, receipt: count }).defined(),
    /** The same, as they will be printed. */
    nextNumbers: object({ invoice: text, 'credit-note': text, receipt: text }).defined(),
    /** After a restore, the series that issue nothing until their next number is confirmed. */
    unconfirmed: array(text.oneOf(DOCUMENT_KINDS)).defined(),
    /** How many orders have a document waiting for that. */
    waitingOrders: count,
  }),
);
export type Numbering = InferType<typeof numberingSchema>;
