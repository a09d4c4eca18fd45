/**
 * Orders are counted by day and status as they change, so a list's total never reads them all. These rows are
 * locked after products and before a document's number, and in one statement, which rules out a deadlock.
 */

import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { sql } from 'kysely';
import { DAY_MS, INDIA_OFFSET_MS } from '../../platform/database/india-time';
import { groupBy } from '../../platform/database/rows';
import type { Db, Row, Trx } from '../../platform/database/tables';
import type { Query } from '../../platform/database/together';

/** Consecutive checkouts write different rows, so they do not wait for each other. All else writes shard 0. */
const CHECKOUT_SHARDS = 8;

export interface CountChange {
  placedAt: number;
  status: OrderStatus;
  change: number;
}

function dayOf(instant: number): number {
  return Math.floor((instant + INDIA_OFFSET_MS) / DAY_MS);
}

export function addCountsQuery(db: Db, rows: Row<'order_counts'>[]): Query {
  return db
    .insertInto('order_counts')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['day', 'status', 'shard'])
        .doUpdateSet({ orders: sql`order_counts.orders + excluded.orders` }),
    );
}

export function placedCount(seq: number, placedAt: number): Row<'order_counts'> {
  return { day: dayOf(placedAt), status: 'Order Placed', shard: 1 + (seq % CHECKOUT_SHARDS), orders: 1 };
}

export async function adjustCounts(trx: Trx, changes: CountChange[]): Promise<void> {
  const groups = groupBy(changes, ({ placedAt, status }) => `${dayOf(placedAt)} ${status}`);
  const rows = [...groups.values()].flatMap((group) => {
    const orders = group.reduce((sum, { change }) => sum + change, 0);
    return group
      .slice(0, 1)
      .map(({ placedAt, status }) => ({ day: dayOf(placedAt), status, shard: 0, orders }));
  });
  rows.sort((a, b) => a.day - b.day || a.status.localeCompare(b.status));
  if (rows.length > 0) await addCountsQuery(trx, rows).execute();
}

/** `start` and `end` are midnights in India, and `end` is exclusive. */
export async function countOrders(
  db: Db,
  { status, start, end }: { status?: OrderStatus; start?: number; end?: number } = {},
): Promise<number> {
  let counts = db.selectFrom('order_counts').select(sql<number>`coalesce(sum(orders), 0)`.as('count'));
  if (status) counts = counts.where('status', '=', status);
  if (start !== undefined) counts = counts.where('day', '>=', dayOf(start));
  if (end !== undefined) counts = counts.where('day', '<', dayOf(end));
  return (await counts.executeTakeFirstOrThrow()).count;
}
