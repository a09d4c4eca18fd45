import { sql } from 'kysely';
import { heldLines } from './held-lines';
import type { CheckContext } from './rule';

/** A cancelled or rejected order must have given all of it back, and a restocked return its part. */
export async function ordersTookTheirStock({ db }: CheckContext): Promise<string[]> {
  const { rows } = await sql<{ order_id: string; variant_id: string; due: number; taken: number }>`
    select order_id, variant_id, cast(sum(due) as bigint) as due, cast(sum(taken) as bigint) as taken
    from (
      select order_id, variant_id, units as due, 0 as taken from ${heldLines}
      union all
      select order_id, variant_id, 0, -change from stock_ledger where order_id is not null
    ) as moves
    group by order_id, variant_id
    having sum(moves.due) <> sum(moves.taken)
    order by order_id, variant_id`.execute(db);
  return rows.map(
    ({ order_id, variant_id, due, taken }) =>
      `Order ${order_id} should hold ${due} of variant ${variant_id}, but the ledger gave it ${taken}.`,
  );
}
