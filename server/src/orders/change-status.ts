import type { Order } from '@haat/shared-contracts/entities';
import { STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/order-status';
import { moveStock } from '../catalog/stock-ledger';
import type { Dialect } from '../database/dialect';
import type { Trx } from '../database/tables';
import { Refusal } from '../http/refusal';
import type { Shop } from '../shop/shop';
import { shortageOf } from './check-order';
import { getOrder, type Actor } from './orders';

/** Each of these means that the parcel has left the shop. */
const SENT: OrderStatus[] = ['Dispatched', 'Delivered', 'Rejected'];

async function requireStock(trx: Trx, order: Order): Promise<void> {
  const ids = order.products.map((line) => line.variant);
  const variants = await trx.selectFrom('variants').select(['id', 'stock']).where('id', 'in', ids).execute();
  for (const { variant, title, count } of order.products) {
    const stock = variants.find(({ id }) => id === variant)?.stock ?? 0;
    if (stock < count) throw new Refusal(409, `${shortageOf(title, stock)}, so the order cannot be reopened`);
  }
}

/** Moves a locked order to a status. Stock moves only when the two statuses differ in holding it, so never twice. */
export async function applyStatus(
  trx: Trx,
  dialect: Dialect,
  order: Order,
  status: OrderStatus,
  actorId: string,
): Promise<void> {
  if (status === order.orderStatus) return;
  const [from, to] = [STATUS_RULES[order.orderStatus], STATUS_RULES[status]];
  if (from.final) throw new Refusal(409, 'This order has been delivered, so its status can no longer change');

  if (from.holdsStock !== to.holdsStock) {
    await dialect.lockRows(
      trx,
      'products',
      order.products.map((line) => line._id),
    );
    if (to.holdsStock) await requireStock(trx, order);
    const moves = order.products.map(({ _id, variant, count }) => ({
      productId: _id,
      variantId: variant,
      change: to.holdsStock ? -count : count,
      orderId: order._id,
    }));
    await moveStock(trx, moves, to.holdsStock ? 'order' : 'order-undone', actorId);
  }
  const now = Date.now();
  await trx
    .updateTable('orders')
    .set({ status, version: order.__v + 1, updated_at: now })
    .where('id', '=', order._id)
    .execute();
  await trx
    .insertInto('order_history')
    .values({ order_id: order._id, status, actor_id: actorId, created_at: now })
    .execute();
}

function withOrder(
  shop: Shop,
  id: string,
  actor: Actor,
  work: (trx: Trx, order: Order) => Promise<void>,
): Promise<Order> {
  return shop.db.transaction().execute(async (trx) => {
    await shop.dialect.lockRows(trx, 'orders', [id]);
    await work(trx, await getOrder(trx, id, actor));
    return getOrder(trx, id, actor);
  });
}

export function changeStatus(shop: Shop, id: string, status: OrderStatus, actor: Actor): Promise<Order> {
  return withOrder(shop, id, actor, (trx, order) => applyStatus(trx, shop.dialect, order, status, actor._id));
}

/** A buyer may cancel until the order is first dispatched. Cancelling again changes nothing. */
export function cancelOrder(shop: Shop, id: string, actor: Actor): Promise<Order> {
  return withOrder(shop, id, actor, async (trx, order) => {
    const sent = await trx
      .selectFrom('order_history')
      .select('seq')
      .where('order_id', '=', id)
      .where('status', 'in', SENT)
      .executeTakeFirst();
    if (sent && !actor.isSuperAdmin && order.orderStatus !== 'Cancelled') {
      throw new Refusal(409, 'This order has already been dispatched, so it can no longer be cancelled');
    }
    await applyStatus(trx, shop.dialect, order, 'Cancelled', actor._id);
  });
}
