/** The papers that an order leaves behind. Each kind is numbered in its own series. */

export const DOCUMENT_KINDS = ['invoice', 'credit-note', 'receipt'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export const DOCUMENT_NAMES: Record<DocumentKind, string> = {
  invoice: 'Tax Invoice',
  'credit-note': 'Credit Note',
  receipt: 'Receipt',
};

/** A number has room for seven digits, so a series raised to this has nine million left. */
export const HIGHEST_NEXT_NUMBER = 9_99_999;
export const SLIPS_AT_ONCE = 100;

export const MONTHLY_REPORTS = ['states', 'hsn', 'documents'] as const;
export type MonthlyReport = (typeof MONTHLY_REPORTS)[number];

/** Amounts are rupees, and are above zero on a credit note too. */
export interface OrderDocument {
  _id: string;
  orderId: string;
  kind: DocumentKind;
  number: string;
  /** The number of the invoice or receipt that a credit note cites. */
  against: string | null;
  buyerName: string;
  total: number;
  tax: number;
  /** What brings `total` and `tax` to `grandTotal`, since CGST and SGST are rounded to be equal. It can be negative. */
  roundOff: number;
  grandTotal: number;
  issuedAt: string;
}

export interface LineWithoutHsn {
  /** The line's place in the order, from 0. */
  position: number;
  title: string;
  /** The HSN that its product has today, if any. */
  suggestedHsn: string;
}

/** The invoice that a dispatched order lacks, and what it waits for. */
export interface PendingInvoice {
  /** The order's id. */
  _id: string;
  buyerName: string;
  /** False for an order that was dispatched before the shop issued documents. */
  held: boolean;
  /** The address's State as it was typed, if it names no state. */
  unknownState: string | null;
  linesWithoutHsn: LineWithoutHsn[];
  /** The shop was restored from a backup, and the merchant has yet to confirm the next number. */
  awaitsNumber: boolean;
}

export interface OrderPapers {
  /** Oldest first. */
  documents: OrderDocument[];
  pending: PendingInvoice | null;
  /** A credit note waits for the merchant to confirm its next number. */
  creditNoteWaits: boolean;
}

export interface Numbering {
  /** Such as 2026-27. */
  financialYear: string;
  next: Record<DocumentKind, number>;
  /** The same, as they will be printed. */
  nextNumbers: Record<DocumentKind, string>;
  /** After a restore, the series that issue nothing until their next number is confirmed. */
  unconfirmed: DocumentKind[];
  /** How many orders have a document waiting for that. */
  waitingOrders: number;
}
