import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import type { Trx } from '../../platform/database/tables';
import { applyStatusToAll } from '../../sales/orders/apply-status';
import { countOrders } from '../../sales/orders/order-counts';
import { getOrder } from '../../sales/orders/orders';
import { recordOrder } from '../../sales/orders/record-order';
import { ADDRESS, testShop } from '../../testing/test-shop';
import { writeOrders } from './write-orders';

const t = testShop();

const TABLES = [
  'orders',
  'order_lines',
  'order_history',
  'stock_ledger',
  'variants',
  'products',
  'rejected_parcels',
] as const;

/** What the work would store, without row numbers and clock times, and with each order named by when it was placed. */
async function rowsAfter(work: (trx: Trx) => Promise<void>) {
  const trx = await t.db.startTransaction().execute();
  try {
    await work(trx);
    const orders = await trx.selectFrom('orders').select(['id', 'created_at']).execute();
    const names = new Map<unknown, number>(orders.map(({ id, created_at }) => [id, created_at]));
    const steady = (key: string, value: unknown) =>
      ['seq', 'created_at', 'updated_at'].includes(key) ? undefined : (names.get(value) ?? value);
    const stored: Record<string, string[]> = {};
    for (const table of TABLES) {
      const rows = await trx.selectFrom(table).selectAll().execute();
      stored[table] = rows.map((row) => JSON.stringify(row, steady)).sort();
    }
    for (const status of ORDER_STATUSES) stored[status] = [String(await countOrders(trx, { status }))];
    return stored;
  } finally {
    await trx.rollback().execute();
  }
}

test('stores the same rows as placing each order and changing its status', async () => {
  const buyers = [await t.makePerson(), await t.makePerson()];
  const products = [];
  for (const price of [100.1, 499.9, 0.35]) products.push(await t.makeProduct({ price, quantity: 100 }));
  const lines = products.flatMap((product, index) =>
    product.variants.map((variant) => ({ product, variant, count: index + 1 })),
  );
  const orders = buyers.flatMap((buyer, shift) =>
    ORDER_STATUSES.map((status, index) => ({
      buyer,
      status,
      address: ADDRESS,
      lines: lines.slice((index + shift) % 3),
      placedAt: shift * 10 + index,
    })),
  );

  const oneByOne = await rowsAfter(async (trx) => {
    for (const order of orders) {
      const { _id: id } = await recordOrder(trx, t.runtime.dialect, order);
      await applyStatusToAll(
        trx,
        t.runtime.dialect,
        [await getOrder(trx, id, t.owner)],
        order.status,
        t.owner._id,
      );
    }
  });
  expect(oneByOne.orders).toHaveLength(12);
  expect(await rowsAfter((trx) => writeOrders(trx, t.runtime.dialect, orders, t.owner._id))).toEqual(
    oneByOne,
  );
});
