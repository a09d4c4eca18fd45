import {
  DOCUMENT_KINDS,
  type Numbering,
  type OrderDocument,
  type OrderPapers,
  type PendingInvoice,
} from '@haat/shared-contracts/invoices/documents';
import { array, number, object } from 'yup';
import { count, entity, flag, id, instant, text, totals } from '@haat/shared-contracts/api/reply-fields';

export const documentReply = entity<OrderDocument>(
  'OrderDocument',
  object({
    _id: id,
    orderId: id,
    kind: text.oneOf(DOCUMENT_KINDS),
    number: text,
    against: text.nullable().meta({ description: 'The number that a credit note cites.' }),
    buyerName: text,
    ...totals,
    roundOff: number().defined().meta({ description: 'In rupees: grandTotal less total and tax.' }),
    issuedAt: instant,
  }),
);

const pendingInvoice = entity<PendingInvoice>(
  'PendingInvoice',
  object({
    _id: id.meta({ description: "The order's id." }),
    buyerName: text,
    held: flag,
    awaitsNumber: flag,
    unknownState: text.nullable(),
    linesWithoutHsn: array(object({ position: count, title: text, suggestedHsn: text }).defined()).defined(),
  }),
);

export const documentsReply = array(documentReply).defined();
export const heldReply = array(pendingInvoice).defined();

export const papersReply = entity<OrderPapers>(
  'OrderPapers',
  object({ documents: documentsReply, pending: pendingInvoice.nullable(), creditNoteWaits: flag }),
);

export const numberingReply = entity<Numbering>(
  'Numbering',
  object({
    financialYear: text,
    next: object({ invoice: count, 'credit-note': count, receipt: count }).defined(),
    nextNumbers: object({ invoice: text, 'credit-note': text, receipt: text }).defined(),
    unconfirmed: array(text.oneOf(DOCUMENT_KINDS)).defined(),
    waitingOrders: count,
  }),
);
