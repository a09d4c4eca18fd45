import type { DocumentKind } from '@haat/shared-contracts/invoices/document-kinds';
import type { Flag, Sequenced } from './columns';

/** A document and its lines are written once, and never changed. */
interface Documents extends Sequenced {
  id: string;
  order_id: string;
  kind: DocumentKind;
  /** The calendar year in which the financial year began. */
  year: number;
  serial: number;
  number: string;
  /** The number that a credit note cites. */
  against: string | null;
  /** Null on a credit note that undoes its whole invoice. */
  return_id: string | null;
  /** The seller's. Empty, like `state_code`, on a receipt and its credit notes. */
  gstin: string;
  /** Empty unless it is a business invoice or its credit note. */
  buyer_gstin: string;
  /** The place of supply. */
  state_code: string;
  /** JSON. */
  particulars: string;
  taxable_paise: number;
  tax_paise: number;
  round_off_paise: number;
  issued_at: number;
}

interface DocumentLines {
  document_id: string;
  /** The order line's. The lines of charges follow those of the goods. */
  position: number;
  description: string;
  sku: string;
  hsn: string;
  /** 0 on a line of charges, which has the HSN and the rate of the goods that they carry. */
  count: number;
  price_paise: number;
  discount_paise: number;
  /** In hundredths of a percent. */
  tax_rate: number;
  tax_included: Flag;
  taxable_paise: number;
  /** The sum of the next three, which are all 0 without a GSTIN. */
  tax_paise: number;
  cgst_paise: number;
  /** Or UTGST. */
  sgst_paise: number;
  igst_paise: number;
  /** What the buyer was charged, less the taxable value and the tax. */
  round_off_paise: number;
}

export interface InvoiceTables {
  document_series: { kind: DocumentKind; year: number; next_serial: number; last_issued_at: number };
  documents: Documents;
  document_lines: DocumentLines;
  invoice_holds: Sequenced & { order_id: string };
  /** After a restore, each series whose next number the merchant has yet to confirm. */
  unconfirmed_series: { kind: DocumentKind };
  /** The orders that have a document waiting for that. */
  numbering_holds: { order_id: string };
}
