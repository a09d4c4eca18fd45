import type { Order } from '@haat/shared-contracts/orders/order';
import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { line, placeOrder, setStatus, UNKNOWN_ID } from '../../testing/shopping';
import { rowsWhere } from '../../testing/stored';
import { ADDRESS, testShop } from '../../testing/test-shop';
import { recordOrder } from './record-order';

const t = testShop();

const changeAll = (orders: string[], orderStatus: string) =>
  t.call(t.owner, 'POST', '/api/orders/statuses', { orders, orderStatus });

/** A page of one at a time, so that the total is counted and every cursor is used. */
async function listed(filters: string) {
  const url = `/api/orders/all?limit=1&${filters}`;
  const first = await t.call(t.owner, 'GET', url);
  const orders: Order[] = [...first.data];
  for (let page = first; page.nextCursor; orders.push(...page.data)) {
    page = await t.call(t.owner, 'GET', `${url}&cursor=${page.nextCursor}`);
  }
  expect(first.total).toBe(orders.length);
  return orders.map(({ _id }) => _id);
}

test("filters by status and by India's days, both ends included", async () => {
  const [buyer, product] = [await t.makePerson(), await t.makeProduct()];
  const lines = product.variants.map((variant) => ({ product, variant, count: 1 }));
  const ids: string[] = [];
  for (const time of ['01T23:59:59.999', '02T00:00:00', '02T00:00:00', '03T23:59:59.999', '04T00:00:00']) {
    const order = { buyer, lines, address: ADDRESS, placedAt: Date.parse(`2025-03-${time}+05:30`) };
    ids.push((await t.db.transaction().execute((trx) => recordOrder(trx, t.runtime.dialect, order)))._id);
  }
  const at = (...places: number[]) => places.map((place) => ids[place] ?? '');
  await changeAll(at(0, 1, 3), 'Processing');

  expect(await listed('from=2025-03-02&to=2025-03-03')).toEqual(at(3, 2, 1));
  expect(await listed('to=2025-03-02&status=')).toEqual(at(2, 1, 0));
  expect(await listed('status=Processing')).toEqual(at(3, 1, 0));
  expect(await listed('status=Processing&from=2025-03-02&q=kettle')).toEqual(at(3, 1));
  expect(await listed('status=Order Placed')).toEqual(at(4, 2));
  expect(await listed('from=2025-03-04&to=2025-03-01')).toEqual([]);
});

test.each(['from=2025-02-30', 'to=03/01/2025', 'from=2025-13-01', 'status=Lost'])(
  'refuses %s',
  async (filter) => {
    const { status, data } = await t.call(t.owner, 'GET', `/api/orders/all?${filter}`);
    expect([status, data.field]).toEqual([400, filter.split('=')[0]]);
  },
);

test('changes many orders, each on its own, and gives the reason for each refusal', async () => {
  const [buyer, product] = [await t.makePerson(), await t.makeProduct()];
  const ids: string[] = [];
  for (const status of ['Delivered', 'Cancelled', 'Order Placed']) {
    ids.push((await setStatus(t, (await placeOrder(t, buyer, [line(product)])).data, status)).data._id);
  }
  expect((await changeAll([...ids, ...ids, UNKNOWN_ID], 'Dispatched')).data).toEqual({
    updated: [ids[2]],
    refused: [
      { _id: ids[0], reason: expect.stringMatching(/has been delivered/) },
      { _id: ids[1], reason: 'This order is Cancelled. To reopen it, update it on its own' },
      { _id: UNKNOWN_ID, reason: 'That order could not be found' },
    ],
  });
  expect((await changeAll(Array(101).fill(UNKNOWN_ID), 'Processing')).status).toBe(400);
});

test('the totals stay true while orders are placed, changed and blocked at once', async () => {
  const products = [await t.makeProduct({ quantity: 100 }), await t.makeProduct({ quantity: 100 })];
  const trade = ORDER_STATUSES.map(async (status, index) => {
    const buyer = await t.makePerson();
    await t.call(buyer, 'POST', '/api/addresses/new', { ...ADDRESS, mobile: `900000000${index}` });
    const placed = await Promise.all(
      [...products, ...products].map((each) => placeOrder(t, buyer, [line(each)])),
    );
    const changes = placed.slice(1).map(({ data }) => setStatus(t, data, status));
    if (index % 2) changes.push(t.call(t.owner, 'PUT', `/api/blocked-buyers/${buyer._id}`));
    return [...placed, ...(await Promise.all(changes))];
  });
  expect((await Promise.all(trade)).flat().filter(({ status }) => status !== 200)).toEqual([]);
  for (const status of ORDER_STATUSES) {
    expect(await listed(`status=${status}`)).toHaveLength(
      (await rowsWhere(t, 'orders', 'status', status)).length,
    );
  }
  expect((await t.call(t.owner, 'GET', '/api/orders/count')).data.count).toBe((await listed('')).length);
});
