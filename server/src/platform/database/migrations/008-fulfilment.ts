import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xff10];

/** Does what `mobileKeyOf` does, a character at a time, as the two databases share no regular expressions. */
function countEarlierRejections(): RawBuilder<unknown> {
  const digits = ZEROS.flatMap((zero) =>
    Array.from({ length: 10 }, (_, digit) => `when '${String.fromCharCode(zero + digit)}' then '${digit}'`),
  );
  return sql`insert into rejected_parcels (buyer_id, mobile_key, parcels)
    with recursive reading (buyer_id, parcels, rest, digits) as (
      select buyer_id, count(*), json(shipping_address) ->> 'mobile', cast('' as text)
      from orders
      where status = 'Rejected' and buyer_id in (select id from users where deleted_at is null)
      group by 1, 3
      union all
      select buyer_id, parcels, substr(rest, 2),
        digits || case substr(rest, 1, 1) ${sql.raw(digits.join(' '))} else '' end
      from reading where rest <> ''
    )
    select buyer_id, case when length(digits) < 10 then '' else substr(digits, length(digits) - 9) end, sum(parcels)
    from reading where rest = ''
    group by 1, 2`;
}

export function fulfilmentTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`alter table orders add column courier text not null default ''`,
    sql`alter table orders add column tracking_number text not null default ''`,
    // The columns after `seq` let the dashboard add up orders from the index alone.
    sql`create index order_list_by_date on orders (created_at, seq, status, total_paise, tax_paise, id)`,
    sql`create index order_list_by_status on orders (status, created_at, seq, total_paise, tax_paise)`,
    sql`create table order_changes (
      seq ${seq},
      order_id text not null references orders (id),
      detail text not null,
      actor_id text not null references users (id),
      created_at bigint not null
    )`,
    sql`create index changes_by_order on order_changes (order_id, seq)`,

    sql`create table order_returns (
      seq ${seq},
      id text not null unique,
      order_id text not null references orders (id),
      restocked integer not null,
      refund_note text not null,
      actor_id text not null references users (id),
      created_at bigint not null
    )`,
    sql`create index returns_by_order on order_returns (order_id, seq)`,
    sql`create table return_lines (
      return_id text not null references order_returns (id),
      position integer not null,
      count integer not null check (count > 0),
      taxable_paise bigint not null,
      tax_paise bigint not null,
      primary key (return_id, position)
    )`,

    sql`create table order_counts (
      day integer not null,
      status text not null,
      shard integer not null,
      orders integer not null,
      primary key (day, status, shard)
    )`,
    sql`insert into order_counts (day, status, shard, orders)
      select (created_at + 19800000) / 86400000, status, 0, count(*) from orders group by 1, 2`,

    sql`create table rejected_parcels (
      buyer_id text not null references users (id),
      mobile_key text not null,
      parcels integer not null,
      primary key (buyer_id, mobile_key)
    )`,
    sql`create index rejected_by_mobile on rejected_parcels (mobile_key)`,
    countEarlierRejections(),
    sql`create table buyer_blocks (
      buyer_id text not null references users (id),
      mobile_key text not null,
      primary key (buyer_id, mobile_key)
    )`,
    sql`create index blocks_by_mobile on buyer_blocks (mobile_key)`,
  ];
}
