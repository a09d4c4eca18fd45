import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function invoiceTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`create table document_series (
      kind text not null,
      year integer not null,
      next_serial integer not null,
      last_issued_at bigint not null,
      primary key (kind, year)
    )`,
    sql`create table documents (
      seq ${seq},
      id text not null unique,
      order_id text not null references orders (id),
      kind text not null,
      year integer not null,
      serial integer not null,
      number text not null unique,
      against text,
      return_id text unique,
      gstin text not null,
      state_code text not null,
      particulars text not null,
      taxable_paise bigint not null,
      tax_paise bigint not null,
      issued_at bigint not null
    )`,
    sql`create index documents_by_order on documents (order_id)`,
    sql`create index documents_by_date on documents (issued_at, seq)`,
    sql`create table document_lines (
      document_id text not null references documents (id),
      position integer not null,
      description text not null,
      sku text not null,
      hsn text not null,
      count integer not null,
      price_paise bigint not null,
      tax_rate integer not null,
      tax_included integer not null,
      taxable_paise bigint not null,
      tax_paise bigint not null,
      cgst_paise bigint not null,
      sgst_paise bigint not null,
      igst_paise bigint not null,
      primary key (document_id, position)
    )`,
    sql`create table invoice_holds (seq ${seq}, order_id text not null unique references orders (id))`,
  ];
}
