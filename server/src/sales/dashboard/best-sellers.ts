import type { BestSeller } from '@haat/shared-contracts/dashboard/dashboard';
import { ORDER_STATUSES, STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { sumOf } from '../sum-of';
import { placedIn, type Period } from './period';

const MAX_BEST_SELLERS = 10;
const UNSOLD = ORDER_STATUSES.filter((status) => !STATUS_RULES[status].holdsStock);

/** By pieces, whatever their variant. A product that has since been deleted still counts. */
export async function bestSellers(db: Db, period: Period): Promise<BestSeller[]> {
  const lines = db
    .selectFrom('orders')
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .where(placedIn(period))
    .where('orders.status', 'not in', UNSOLD);
  const sold = lines.select(['order_lines.product_id', 'order_lines.count as pieces']);
  const returned = lines
    .innerJoin('order_returns', 'order_returns.order_id', 'orders.id')
    .innerJoin('return_lines', (join) =>
      join
        .onRef('return_lines.return_id', '=', 'order_returns.id')
        .onRef('return_lines.position', '=', 'order_lines.position'),
    )
    .select(['order_lines.product_id', sql<number>`-return_lines.count`.as('pieces')]);
  const pieces = sumOf(sql`pieces`);
  const best = db
    .selectFrom(sold.unionAll(returned).as('moves'))
    .select(['product_id', pieces.as('net')])
    .groupBy('product_id')
    .having(pieces, '>', 0)
    .orderBy('net', 'desc')
    // Only so that a tie at the last place falls the same way each time.
    .orderBy('product_id')
    .limit(MAX_BEST_SELLERS);
  const rows = await db
    .selectFrom(best.as('best'))
    .innerJoin('products', 'products.id', 'best.product_id')
    .select(['id', 'title', 'image_url', 'archived_at', 'net'])
    .orderBy('net', 'desc')
    .orderBy('products.seq')
    .execute();
  return rows.map((row) => ({
    productId: row.id,
    title: row.title,
    imageUrl: row.image_url,
    archived: row.archived_at !== null,
    count: row.net,
  }));
}
