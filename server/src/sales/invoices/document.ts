import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import type { Row } from '../../platform/database/tables';

export interface Seller {
  shopName: string;
  legalName: string;
  address: string;
  /** Such as 'Tamil Nadu (33)'. Empty when unset. */
  state: string;
  /** Customer care's phone and e-mail. */
  contact: string;
}

/** All that a document prints beside its columns and lines, copied when it is issued. */
export interface Particulars {
  seller: Seller;
  buyerName: string;
  /** The code or the title of the offer that gave the discount. */
  offer?: string;
  address: AddressFields;
  orderedAt: number;
  /** Null without a GSTIN. */
  supply: { place: string; taxes: 'IGST' | 'SGST' | 'UTGST' } | null;
  credit?: { reason: string; invoicedAt: number };
}

export type DocumentLine = Omit<Row<'document_lines'>, 'document_id'>;

export interface IssuedDocument extends Omit<Row<'documents'>, 'particulars'> {
  particulars: Particulars;
  lines: DocumentLine[];
}

export type Draft = Pick<
  IssuedDocument,
  | 'order_id'
  | 'kind'
  | 'against'
  | 'return_id'
  | 'gstin'
  | 'buyer_gstin'
  | 'state_code'
  | 'particulars'
  | 'lines'
>;

/** What the buyer was charged, or is credited. */
export function totalPaise(
  amounts: Pick<DocumentLine, 'taxable_paise' | 'tax_paise' | 'round_off_paise'>,
): number {
  return amounts.taxable_paise + amounts.tax_paise + amounts.round_off_paise;
}

export function sumOf<Key extends string>(rows: Record<Key, number>[], key: Key): number {
  return rows.reduce((sum, row) => sum + row[key], 0);
}
