import { sql } from 'kysely';
import { heldLines } from './held-lines';
import type { CheckContext } from './rule';

export async function soldEqualsTheOrders({ db }: CheckContext): Promise<string[]> {
  const { rows } = await sql<{ id: string; sold: number; ordered: number }>`
    select id, sold, cast(coalesce(ordered, 0) as bigint) as ordered
    from products
    left join (select product_id, sum(units) as ordered from ${heldLines} group by product_id) as sums
      on product_id = id
    where sold <> coalesce(ordered, 0)
    order by id`.execute(db);
  return rows.map(
    ({ id, sold, ordered }) => `Product ${id} counts ${sold} as sold, but its orders hold ${ordered}.`,
  );
}
