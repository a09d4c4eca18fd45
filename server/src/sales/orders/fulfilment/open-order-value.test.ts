import { line, placeOrder, setStatus } from '../../../testing/shopping';
import { openTestShop, testShop } from '../../../testing/test-shop';

const t = testShop({ HAAT_RATE_LIMIT: 'on' });
const REFUSED = { status: 409, data: { reason: 'cash-on-delivery', control: 'open-order-value' } };
const television = (shop = t) => shop.makeProduct({ price: 50_000, quantity: 10_000 });

afterEach(() => t.call(t.owner, 'PUT', '/api/settings/cod', {}));

test('one account cannot order the whole stock, in one line or in many', async () => {
  const [buyer, tv] = [await t.makePerson(), await television()];
  expect(await placeOrder(t, buyer, [line(tv, 10_000)])).toMatchObject(REFUSED);
  expect(await placeOrder(t, buyer, Array(10).fill(line(tv)))).toMatchObject(REFUSED);
  expect((await placeOrder(t, buyer, [line(tv, 9)])).status).toBe(200);
});

test('the bound holds for orders sent at once, and a delivery makes room', async () => {
  const [buyer, tv] = [await t.makePerson(), await television()];
  const send = () => placeOrder(t, buyer, [line(tv, 4)]);
  const replies = await Promise.all([send(), send(), send(), send()]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409]);
  expect((await send()).msg).toMatch(/up to ₹5,00,000.00 .* ₹4,20,000.00 on the way/);
  await setStatus(t, replies.find(({ status }) => status === 200).data, 'Delivered');
  expect((await send()).status).toBe(200);
});

test('a piece that costs more than the bound can be ordered, one at a time', async () => {
  const [buyer, necklace] = [await t.makePerson(), await t.makeProduct({ price: 900_000 })];
  await placeOrder(t, buyer, [line(await t.makeProduct())]);
  expect(await placeOrder(t, buyer, [line(necklace), line(necklace)])).toMatchObject(REFUSED);
  expect((await placeOrder(t, buyer, [line(necklace)])).status).toBe(200);
  expect(await placeOrder(t, buyer, [line(necklace)])).toMatchObject(REFUSED);
});

test('the merchant can raise it', async () => {
  await t.call(t.owner, 'PUT', '/api/settings/cod', { openOrderValue: 1_050_000 });
  expect((await placeOrder(t, await t.makePerson(), [line(await television(), 20)])).status).toBe(200);
});

test("HAAT_RATE_LIMIT=off lifts the default, and not the merchant's own figure", async () => {
  const open = await openTestShop();
  try {
    const order = async () => placeOrder(open, await open.makePerson(), [line(await television(open), 100)]);
    expect((await order()).status).toBe(200);
    await open.call(open.owner, 'PUT', '/api/settings/cod', { openOrderValue: 500_000 });
    expect(await order()).toMatchObject(REFUSED);
  } finally {
    await open.close();
  }
});
