import { lineName } from '@haat/shared-contracts/catalog/variants';
import type { Order } from '@haat/shared-contracts/orders/order';
import { reopens, STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { moveStock } from '../../catalog/stock/stock-ledger';
import type { Dialect } from '../../platform/database/dialect';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { hooks } from '../../platform/events/wiring';
import { requireBuyerHasUse, settleUses } from '../offers/offer-uses';
import { shortageMessage } from './check-order';
import { updateOrder, wasEverSent } from './edit-order';
import { buyerOf, countRejections, type RejectionChange } from './fulfilment/buyer-records';
import { isWrittenOff, undoWriteOff, writeOff } from './lost-goods';
import { adjustCounts } from './order-counts';
import { stockMovesOf } from './stock-moves';

async function requireStock(trx: Trx, order: Order): Promise<void> {
  const ids = order.products.map((line) => line.variant);
  const variants = await trx.selectFrom('variants').select(['id', 'stock']).where('id', 'in', ids).execute();
  for (const { variant, title, options, count } of order.products) {
    const stock = variants.find(({ id }) => id === variant)?.stock ?? 0;
    if (stock < count) {
      throw new Refusal(
        409,
        `${shortageMessage(lineName(title, options), stock)}, so the order cannot be reopened`,
      );
    }
  }
}

/** The written-off orders whose parcel has turned up: back in the shop if Rejected, or with the buyer if Delivered. */
async function foundAmong(trx: Trx, orders: Order[], status: OrderStatus): Promise<Order[]> {
  if (status !== 'Rejected' && status !== 'Delivered') return [];
  const found: Order[] = [];
  for (const order of orders) {
    if (order.orderStatus === 'Cancelled' && (await isWrittenOff(trx, order._id))) found.push(order);
  }
  return found;
}

/** An order takes or gives back stock only if exactly one of the two statuses holds it, so it never does so twice. */
async function settleStock(
  trx: Trx,
  dialect: Dialect,
  orders: Order[],
  status: OrderStatus,
  actorId: string,
): Promise<void> {
  const { holdsStock } = STATUS_RULES[status];
  const moving = orders.filter((order) => STATUS_RULES[order.orderStatus].holdsStock !== holdsStock);
  const found = await foundAmong(trx, orders, status);
  if (moving.length === 0 && found.length === 0) return;
  await dialect.lockRows(
    trx,
    'products',
    [...moving, ...found].flatMap((order) => order.products.map((line) => line._id)),
  );
  for (const order of found) await undoWriteOff(trx, order, actorId);
  for (const order of moving) {
    if (holdsStock) await requireStock(trx, order);
    const moves = stockMovesOf(order, holdsStock ? 'out' : 'in').map((move) => ({
      ...move,
      orderId: order._id,
    }));
    await moveStock(trx, moves, holdsStock ? 'order' : 'order-undone', actorId);
    if (status === 'Cancelled' && order.parcelState === 'lost') await writeOff(trx, order, actorId);
  }
}

/** How the buyers' counts of rejected parcels change. An order that was never dispatched does not count. */
async function rejectionChanges(trx: Trx, orders: Order[], status: OrderStatus): Promise<RejectionChange[]> {
  const changes: RejectionChange[] = [];
  for (const order of orders) {
    const change = Number(status === 'Rejected') - Number(order.orderStatus === 'Rejected');
    if (change !== 0 && (await wasEverSent(trx, order._id))) changes.push({ ...buyerOf(order), change });
  }
  return changes;
}

/**
 * Moves locked orders to a status, with their stock, counts and documents, and returns those that changed.
 * Each step is done for all of them before the next, so locks are taken in the same order as for one.
 */
export async function applyStatusToAll(
  trx: Trx,
  dialect: Dialect,
  all: Order[],
  status: OrderStatus,
  actorId: string,
): Promise<Order[]> {
  const orders = all.filter((order) => order.orderStatus !== status);
  if (orders.some((order) => STATUS_RULES[order.orderStatus].final)) {
    throw new Refusal(409, 'This order has been delivered, so its status can no longer change');
  }
  await settleStock(trx, dialect, orders, status, actorId);
  for (const order of orders) {
    if (reopens(order.orderStatus, status)) await requireBuyerHasUse(trx, dialect, order);
  }
  // Read before this change joins the history.
  const rejections = await rejectionChanges(trx, orders, status);
  for (const { _id } of orders) {
    await updateOrder(trx, _id, { status, parcel_state: null });
    await trx
      .insertInto('order_history')
      .values({ order_id: _id, status, actor_id: actorId, created_at: Date.now() })
      .execute();
  }
  const steps = orders.flatMap((order) => {
    const placedAt = Date.parse(order.createdAt);
    return [
      { placedAt, status: order.orderStatus, change: -1 },
      { placedAt, status, change: 1 },
    ];
  });
  await adjustCounts(trx, steps);
  await settleUses(trx, orders, status);
  await countRejections(trx, rejections);
  for (const { _id } of orders) await hooks().settleDocuments(trx, dialect, _id);
  return orders;
}
