/** The documents that are issued for an order. Each kind is numbered in its own series. */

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
