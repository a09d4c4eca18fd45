/** What every change to an order has in common. */

import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { OrderEvent } from '@haat/shared-contracts/orders/fulfilment';
import type { Order } from '@haat/shared-contracts/orders/order';
import { SENT_STATUSES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { UserName } from '@haat/shared-contracts/users/user';
import type { Db, Row, Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { getOrder, type Actor } from './orders';

export type Editor = Actor & UserName;

export function auditName(order: Order): string {
  return `order ${orderReference(order._id)}`;
}

/** A transaction on one locked order, which is refused if `basedOn` is stale. Returns the updated order. */
export function withOrder(
  runtime: Runtime,
  id: string,
  actor: Actor,
  basedOn: BasedOn | undefined,
  work: (trx: Trx, order: Order) => Promise<void>,
): Promise<Order> {
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lockRows(trx, 'orders', [id]);
    const order = await getOrder(trx, id, actor);
    requireUnchanged(basedOn, order, 'order');
    await work(trx, order);
    return getOrder(trx, id, actor);
  });
}

/** Raises the order's version, even with no columns. */
export async function updateOrder(trx: Trx, id: string, columns: Partial<Row<'orders'>> = {}): Promise<void> {
  await trx
    .updateTable('orders')
    .set((eb) => ({ ...columns, version: eb('version', '+', 1), updated_at: Date.now() }))
    .where('id', '=', id)
    .execute();
}

/** Also raises `order.changed`. */
export async function addToTimeline(
  trx: Trx,
  id: string,
  actorId: string,
  detail: Pick<OrderEvent, 'corrected' | 'parcel' | 'itemsChanged' | 'tracking'>,
): Promise<void> {
  await trx
    .insertInto('order_changes')
    .values({ order_id: id, detail: JSON.stringify(detail), actor_id: actorId, created_at: Date.now() })
    .execute();
  await raise(trx, 'order.changed', { orderId: id });
}

/** Oldest first. */
export async function statusHistory(db: Db, id: string): Promise<OrderStatus[]> {
  const rows = await db
    .selectFrom('order_history')
    .select('status')
    .where('order_id', '=', id)
    .orderBy('seq')
    .execute();
  return rows.map(({ status }) => status);
}

export async function wasEverSent(db: Db, id: string): Promise<boolean> {
  return (await statusHistory(db, id)).some((status) => SENT_STATUSES.includes(status));
}
