export interface InvoiceTables {}
