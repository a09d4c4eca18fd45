import { SOLD_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { sql } from 'kysely';
import type { CheckContext } from './rule';

export async function offerUsesEqualTheOrders({ db }: CheckContext): Promise<string[]> {
  const { rows } = await sql<{ id: string; uses: number; used_by: number }>`
    select offers.id, uses, count(orders.id) as used_by
    from offers left join orders on offer_id = offers.id and status in (${sql.join(SOLD_STATUSES)})
    group by offers.id, uses
    having uses <> count(orders.id)
    order by offers.id`.execute(db);
  return rows.map(
    ({ id, uses, used_by }) => `Offer ${id} counts ${uses} uses, but its orders give ${used_by}.`,
  );
}
