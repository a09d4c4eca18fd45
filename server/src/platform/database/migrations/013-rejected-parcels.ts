import { sql, type RawBuilder } from 'kysely';

const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xff10];

/**
 * Counts each buyer's rejected parcels again, without the orders that were never dispatched. The mobile key is read
 * as in migration 008, and copied because a released migration must not change.
 */
export function recountRejectedParcels(): RawBuilder<unknown>[] {
  const digits = ZEROS.flatMap((zero) =>
    Array.from({ length: 10 }, (_, digit) => `when '${String.fromCharCode(zero + digit)}' then '${digit}'`),
  );
  return [
    sql`delete from rejected_parcels`,
    sql`insert into rejected_parcels (buyer_id, mobile_key, parcels)
      with recursive reading (buyer_id, parcels, rest, digits) as (
        select buyer_id, count(*), json(shipping_address) ->> 'mobile', cast('' as text)
        from orders
        where status = 'Rejected'
          and buyer_id in (select id from users where deleted_at is null)
          and exists (select 1 from order_history where order_id = orders.id and status = 'Dispatched')
        group by 1, 3
        union all
        select buyer_id, parcels, substr(rest, 2),
          digits || case substr(rest, 1, 1) ${sql.raw(digits.join(' '))} else '' end
        from reading where rest <> ''
      )
      select buyer_id, case when length(digits) < 10 then '' else substr(digits, length(digits) - 9) end, sum(parcels)
      from reading where rest = ''
      group by 1, 2`,
  ];
}
