/**
 * Writes many orders in a few statements, several times faster than `recordOrder` and `applyStatusToAll` would. The test
 * beside this file checks that it writes the same rows as those two.
 */

import { STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { recordMoves, type StockMove } from '../../catalog/stock/stock-ledger';
import type { Dialect } from '../../platform/database/dialect';
import { groupBy, insertRows } from '../../platform/database/rows';
import type { Row, Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';
import { adjustCounts } from '../../sales/orders/order-counts';
import { nextOrderId } from '../../sales/orders/order-id';
import { copyLines, orderRow, priceOf, type NewOrder } from '../../sales/orders/record-order';

export interface GeneratedOrder extends NewOrder {
  status: OrderStatus;
}

interface NumberedOrder extends GeneratedOrder {
  seq: number;
  id: string;
}

function movesOf({ id, lines }: NumberedOrder, sign: 1 | -1): StockMove[] {
  return lines.map(({ product, variant, count }) => ({
    productId: product._id,
    variantId: variant._id,
    change: sign * count,
    orderId: id,
  }));
}

function historyRows(order: NumberedOrder, staffId: string): Omit<Row<'order_history'>, 'seq'>[] {
  return [...new Set<OrderStatus>(['Order Placed', order.status])].map((status) => ({
    order_id: order.id,
    status,
    actor_id: status === 'Order Placed' ? order.buyer._id : staffId,
    created_at: order.placedAt,
  }));
}

/** Ids that share a total are listed together, so that one statement can update them all. */
function idsByTotal(moves: StockMove[], key: 'productId' | 'variantId'): [total: number, ids: string[]][] {
  const totals = [...groupBy(moves, (move) => move[key])].map(([id, own]) => ({
    id,
    total: own.reduce((sum, { change }) => sum + change, 0),
  }));
  const groups = groupBy(totals, ({ total }) => String(total));
  return [...groups].map(([total, group]) => [Number(total), group.map(({ id }) => id)]);
}

async function takeStock(trx: Trx, orders: NumberedOrder[], staffId: string): Promise<void> {
  for (const [buyerId, own] of groupBy(orders, ({ buyer }) => buyer._id)) {
    const taken = own.flatMap((order) => movesOf(order, -1));
    await recordMoves(trx, taken, 'order', buyerId);
  }
  const returned = orders.flatMap((order) =>
    STATUS_RULES[order.status].holdsStock ? [] : movesOf(order, 1),
  );
  await recordMoves(trx, returned, 'order-undone', staffId);

  const held = orders.flatMap((order) => (STATUS_RULES[order.status].holdsStock ? movesOf(order, -1) : []));
  for (const [change, ids] of idsByTotal(held, 'variantId')) {
    const variants = trx.updateTable('variants').where('id', 'in', ids);
    await variants.set((eb) => ({ stock: eb('stock', '+', change) })).execute();
  }
  for (const [change, ids] of idsByTotal(held, 'productId')) {
    const products = trx.updateTable('products').where('id', 'in', ids);
    await products.set((eb) => ({ sold: eb('sold', '-', change) })).execute();
  }
  await raise(trx, 'stock.changed', { productIds: [...new Set(held.map(({ productId }) => productId))] });
}

/** The caller has locked the products and checked their stock. `staffId` is who gave each order its status. */
export async function writeOrders(
  trx: Trx,
  dialect: Dialect,
  generated: GeneratedOrder[],
  staffId: string,
): Promise<void> {
  const orders: NumberedOrder[] = [];
  for (const order of generated) {
    orders.push({ ...order, ...(await nextOrderId(trx, dialect, orders.at(-1)?.seq)) });
  }
  const history = orders.flatMap((order) => historyRows(order, staffId));
  await insertRows(
    trx,
    'orders',
    orders.map((order) => ({
      ...orderRow(order, order, priceOf(order)),
      status: order.status,
      version: order.status === 'Order Placed' ? 0 : 1,
    })),
  );
  await insertRows(
    trx,
    'order_lines',
    orders.flatMap((order) => copyLines(order.id, order.lines, priceOf(order))),
  );
  await insertRows(trx, 'order_history', history);
  await takeStock(trx, orders, staffId);
  await adjustCounts(
    trx,
    orders.map(({ placedAt, status }) => ({ placedAt, status, change: 1 })),
  );
}
