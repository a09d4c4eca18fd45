import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function returnTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`alter table orders add column credit_paise bigint not null default 0`,
    sql`alter table orders add column exchange_for text`,

    sql`create table return_requests (
      seq ${seq},
      id text not null unique,
      order_id text not null references orders (id),
      kind text not null,
      state text not null,
      reason text not null,
      note text not null,
      upi_id text not null,
      answer text not null,
      replacement_id text unique references orders (id),
      return_id text unique references order_returns (id),
      created_at bigint not null,
      updated_at bigint not null
    )`,
    sql`create index requests_by_order on return_requests (order_id, seq)`,
    sql`create index requests_by_state on return_requests (state, seq)`,
    sql`create table return_request_lines (
      request_id text not null references return_requests (id),
      position integer not null,
      count integer not null check (count > 0),
      exchange_for text,
      primary key (request_id, position)
    )`,
    sql`create table return_photos (
      request_id text primary key references return_requests (id),
      webp_base64 text not null
    )`,

    sql`create table refund_payments (
      return_id text primary key references order_returns (id),
      amount_paise bigint not null,
      reference text not null,
      paid_at bigint not null
    )`,
    // Earlier returns were refunded outside the shop. Listing them as owed would invite a second payment.
    sql`insert into refund_payments (return_id, amount_paise, reference, paid_at)
      select id, sum(taxable_paise + tax_paise), 'Before refunds were tracked', created_at
      from order_returns join return_lines on return_id = id
      group by id, created_at`,
  ];
}
