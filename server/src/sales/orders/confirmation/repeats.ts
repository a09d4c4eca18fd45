import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { sql, type SqlBool } from 'kysely';
import { DAY_MS } from '../../../platform/database/india-time';
import type { Db } from '../../../platform/database/tables';

/** The index `orders_by_goods` holds this expression. */
const SAME_GOODS = sql<SqlBool>`coalesce(earlier.changed_fingerprint, earlier.fingerprint)
  = coalesce(later.changed_fingerprint, later.fingerprint)`;

/**
 * For each open order that repeats another, the id of the first: the same goods and counts, to the same mobile,
 * within a day, and not cancelled. An exchange's replacement is no repeat.
 */
export async function repeatsAmong(db: Db, orders: Order[]): Promise<Map<string, string>> {
  const ids = orders.filter(({ orderStatus }) => STATUS_RULES[orderStatus].onItsWay).map(({ _id }) => _id);
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom('orders as later')
    .select((outer) => [
      'later.id',
      outer
        .selectFrom('orders as earlier')
        .select('earlier.id')
        .whereRef('earlier.mobile_key', '=', 'later.mobile_key')
        .where((eb) => eb('earlier.created_at', '>', eb('later.created_at', '-', DAY_MS)))
        .whereRef('earlier.created_at', '<=', 'later.created_at')
        .whereRef('earlier.seq', '<', 'later.seq')
        .where(SAME_GOODS)
        .where('earlier.status', '<>', 'Cancelled')
        .orderBy('earlier.created_at')
        .limit(1)
        .as('first'),
    ])
    .where('later.id', 'in', ids)
    .where('later.mobile_key', '<>', '')
    .where('later.credit_paise', '=', 0)
    .execute();
  return new Map(rows.flatMap(({ id, first }) => (first ? [[id, first]] : [])));
}
