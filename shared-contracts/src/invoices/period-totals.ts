import { array, object, type InferType } from 'yup';
import { count, entity, rupees, text } from '../api/reply-fields';
import { GSTR1_SECTIONS } from './gstr1-sections';

const date = text.meta({ description: 'YYYY-MM-DD, in India.' });

/** `total` is the other three amounts together. */
const sums = object({ count, taxable: rupees, tax: rupees, roundOff: rupees, total: rupees }).defined();

const gstReturn = object({
  gstin: text,
  /** Net of credit notes, like the taxes. */
  taxable: rupees,
  igst: rupees,
  cgst: rupees,
  sgst: rupees.meta({ description: 'With UTGST, in rupees.' }),
  sections: array(object({ name: text.oneOf(GSTR1_SECTIONS), rows: count }).defined()).defined(),
}).defined();

/** Of the documents dated in a month or a quarter. */
export const periodTotalsSchema = entity(
  'PeriodTotals',
  object({
    from: date,
    to: date,
    invoices: sums,
    receipts: sums,
    /** Above zero. */
    creditNotes: sums,
    /** Invoices and receipts, less credit notes. Its `count` is of all three. */
    net: sums,
    /** One for each GSTIN that the shop used. */
    returns: array(gstReturn).defined(),
  }),
);
export type PeriodTotals = InferType<typeof periodTotalsSchema>;
export type GstReturn = PeriodTotals['returns'][number];
export type Sums = PeriodTotals['net'];
