/** The columns that are read from a courier's files, each with its name on screen. */

const IDENTIFYING = { reference: 'Order reference', trackingNumber: 'Tracking number' } as const;

export const REPORT_COLUMNS = {
  ...IDENTIFYING,
  status: 'Status',
  carrier: 'Carrier',
  reason: 'Reason',
  deliveredOn: 'Delivery date',
} as const;

export const REMITTANCE_COLUMNS = {
  ...IDENTIFYING,
  amount: 'Amount paid',
  paidOn: 'Payment date',
  batch: 'Remittance number',
  utr: 'Bank reference',
} as const;

export type ReportColumn = keyof typeof REPORT_COLUMNS;
export type RemittanceColumn = keyof typeof REMITTANCE_COLUMNS;

export const COURIER_LIMITS = {
  bytes: 10 * 1024 * 1024,
  rows: 5_000,
  ordersInSheet: 1_000,
  layouts: 50,
  columns: 200,
  headerLength: 200,
} as const;
