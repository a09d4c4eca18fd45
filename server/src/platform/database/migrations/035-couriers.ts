import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function courierTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`alter table products add column packed_size text not null default ''`,

    sql`alter table orders add column tracking_url text not null default ''`,
    sql`alter table orders add column parcel_state text`,
    sql`alter table orders add column parcel_reason text not null default ''`,
    sql`alter table orders add column parcel_since bigint`,
    sql`alter table orders add column parcel_called_at bigint`,
    sql`alter table orders add column reported_delivery_at bigint`,
    // A courier's file names an order by the end of its id, or by its tracking number.
    sql`create index orders_by_id_ending on orders (substr(id, 20))`,
    sql`create index orders_by_tracking_number on orders (upper(tracking_number)) where tracking_number <> ''`,
    sql`create index orders_by_parcel_state on orders (parcel_state, seq) where parcel_state is not null`,

    sql`create table courier_layouts (seq ${seq}, id text not null unique, layout text not null)`,

    sql`create table cash_payments (
      seq ${seq},
      id text not null unique,
      order_id text not null references orders (id),
      amount_paise bigint not null check (amount_paise <> 0),
      paid_on text not null,
      batch text not null,
      utr text not null,
      by_hand integer not null,
      actor_id text not null references users (id),
      created_at bigint not null
    )`,
    sql`create index payments_by_order on cash_payments (order_id, amount_paise)`,
  ];
}
