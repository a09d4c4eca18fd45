import type { Product } from '@haat/shared-contracts/catalog/product';
import { editProduct, line, placeOrder, setStatus } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';
import { readDashboard } from './read-dashboard';

const t = testShop();
const get = (path: string) => t.call(t.owner, 'GET', `/api/dashboard${path}`);
const inIndia = (time: string) => Date.parse(`2025-${time}+05:30`);

async function order(time: string, status: string, ...lines: [Product, number][]) {
  const { data } = await placeOrder(
    t,
    t.owner,
    lines.map(([product, count]) => line(product, count)),
  );
  await setStatus(t, data, status);
  await t.db
    .updateTable('orders')
    .set({ created_at: inIndia(time) })
    .where('id', '=', data._id)
    .execute();
  return data;
}

test('a new shop has a zero for each day, and no rejection rate', async () => {
  const { data } = await get('');
  expect(data).toMatchObject({
    sales: { orders: 0, amount: 0 },
    rejections: { percent: null },
    cashToCollect: { orders: 0, amount: 0 },
    bestSellers: [],
    lowStock: 0,
  });
  expect(data.salesByDay).toHaveLength(30);
  expect((await get('?days=90')).data.salesByDay).toHaveLength(90);
  expect(await get('?days=8')).toMatchObject({ status: 400, msg: 'days must be one of: 7, 30, 90' });
});

test("the figures are those worked by hand, in India's days", async () => {
  // With 5% tax, a kettle is ₹105 and a cup ₹21.
  const kettle = await t.makeProduct({ title: 'Kettle', price: 100, quantity: 100 });
  const cup = await t.makeProduct({ title: 'Cup', price: 20, quantity: 100 });
  const lamp = await t.makeProduct({ title: 'Lamp', price: 1000, quantity: 100 });
  await order('03-25T23:59:59.999', 'Dispatched', [lamp, 1]);
  await order('03-26T00:00:00.000', 'Processing', [kettle, 2]);
  await order('03-26T23:59:59.999', 'Delivered', [kettle, 1]);
  const partlyBack = await order('03-27T00:00:00.000', 'Delivered', [lamp, 1], [cup, 5]);
  await order('03-30T12:00:00.000', 'Cancelled', [cup, 50]);
  await order('03-30T12:00:00.000', 'Rejected', [lamp, 9]);
  await order('04-01T00:10:00.000', 'Order Placed', [kettle, 1], [cup, 1]);
  const back = (product: Product, count: number) => ({ variant: product.variants[0]._id, count });
  for (const lines of [[back(cup, 1)], [back(lamp, 1), back(cup, 2)]]) {
    const url = `/api/orders/${partlyBack._id}/returns`;
    expect(await t.call(t.owner, 'POST', url, { lines, restock: true })).toMatchObject({ status: 200 });
  }
  await t.call(t.owner, 'DELETE', `/api/products/${cup._id}`);

  // In UTC it is still 31 March.
  const now = inIndia('04-01T00:30:00.000');
  expect(await readDashboard(t.db, 7, now)).toMatchObject({
    from: '2025-03-26',
    to: '2025-04-01',
    sales: { orders: 4, amount: 483 },
    salesByDay: [
      { date: '2025-03-26', orders: 2, amount: 315 },
      { date: '2025-03-27', orders: 1, amount: 42 },
      ...[28, 29, 30, 31].map((day) => ({ date: `2025-03-${day}`, orders: 0, amount: 0 })),
      { date: '2025-04-01', orders: 1, amount: 126 },
    ],
    ordersByStatus: [
      { status: 'Order Placed', count: 1 },
      { status: 'Processing', count: 1 },
      { status: 'Dispatched', count: 0 },
      { status: 'Delivered', count: 2 },
      { status: 'Cancelled', count: 1 },
      { status: 'Rejected', count: 1 },
    ],
    rejections: { rejected: 1, parcels: 3, percent: 33.3 },
    bestSellers: [
      { productId: kettle._id, count: 4, archived: false },
      { title: 'Cup', count: 3, archived: true },
    ],
    cashToCollect: {
      orders: 3,
      amount: 1386,
      byStatus: [
        { status: 'Order Placed', orders: 1, amount: 126 },
        { status: 'Processing', orders: 1, amount: 210 },
        { status: 'Dispatched', orders: 1, amount: 1050 },
      ],
    },
  });
  expect((await readDashboard(t.db, 30, now)).sales).toEqual({ orders: 5, amount: 1533 });
});

test('low stock is by variant, of what is on sale, the fewest first', async () => {
  const size = (Size: string, quantity: number) => ({ options: { Size }, price: 500, quantity });
  const variants = [size('S', 5), size('M', 6), size('L', 0), size('XL', 5), size('XXL', 1)];
  const kurta = await t.makeProduct({ title: 'Kurta', price: undefined, quantity: undefined, variants });
  await editProduct(t, kurta, { variants: kurta.variants.slice(0, 4) });
  await t.makeProduct({ title: 'Comb', quantity: 2 });
  await t.makeProduct({ title: 'Draft', quantity: 1, draft: true });
  await t.call(t.owner, 'DELETE', `/api/products/${(await t.makeProduct({ quantity: 1 }))._id}`);

  expect((await get('')).data.lowStock).toBe(4);
  const first = await get('/low-stock?limit=3');
  const rest = await get(`/low-stock?limit=3&cursor=${first.nextCursor}`);
  expect(first.total).toBe(4);
  expect([...first.data, ...rest.data]).toMatchObject([
    { productId: kurta._id, options: { Size: 'L' }, quantity: 0 },
    { title: 'Comb', quantity: 2 },
    { options: { Size: 'S' }, quantity: 5 },
    { options: { Size: 'XL' }, quantity: 5 },
  ]);
});
