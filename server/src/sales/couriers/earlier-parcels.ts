import type { OrderEvent } from '@haat/shared-contracts/orders/fulfilment';
import { OPEN_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { sql, type SqlBool } from 'kysely';
import { batchesOf } from '../../platform/database/rows';
import type { Db } from '../../platform/database/tables';
import { trackingKey } from './match-orders';

/**
 * For each reopened order, the tracking keys of the parcels that it had when it was rejected or cancelled after a
 * dispatch. The courier's reports go on listing those.
 */
export async function earlierParcelsOf(db: Db, orderIds: string[]): Promise<Map<string, Set<string>>> {
  const found = new Map<string, Set<string>>();
  for (const batch of batchesOf(orderIds, 500)) {
    const changes = await db
      .selectFrom('order_history as ended')
      .innerJoin('orders', 'orders.id', 'ended.order_id')
      .innerJoin('order_history as sent', 'sent.order_id', 'ended.order_id')
      .innerJoin('order_changes as changed', 'changed.order_id', 'ended.order_id')
      .select(['changed.order_id', 'changed.detail'])
      .where('ended.order_id', 'in', batch)
      .where('ended.status', 'in', ['Rejected', 'Cancelled'])
      .where('orders.status', 'in', [...OPEN_STATUSES, 'Delivered'])
      .where('sent.status', '=', 'Dispatched')
      .whereRef('sent.seq', '<', 'ended.seq')
      .whereRef('changed.created_at', '<=', 'ended.created_at')
      .execute();
    for (const { order_id, detail } of changes) {
      const key = trackingKey((JSON.parse(detail) as OrderEvent).tracking?.trackingNumber ?? '');
      if (key) found.set(order_id, (found.get(order_id) ?? new Set<string>()).add(key));
    }
  }
  return found;
}

/** A condition on `orders`: its parcel came back or was given up, and its tracking has not been set since. */
export const HAS_EARLIER_TRACKING = sql<SqlBool>`exists (
  select 1 from order_history as ended
  join order_history as sent on sent.order_id = ended.order_id and sent.seq < ended.seq
  where ended.order_id = orders.id and ended.status in ('Rejected', 'Cancelled') and sent.status = 'Dispatched'
    and not exists (
      select 1 from order_changes as changed
      where changed.order_id = orders.id and changed.created_at > ended.created_at and changed.detail like '{"tracking":%'
    )
)`;
