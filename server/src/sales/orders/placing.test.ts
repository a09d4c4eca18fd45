import { saveAddress } from '../../core/addresses/addresses';
import { editProduct, line, placeOrder, UNKNOWN_ID } from '../../testing/shopping';
import { everythingStored, rowsWhere, stockOf } from '../../testing/stored';
import { ADDRESS, openTestShop, testShop } from '../../testing/test-shop';
import { newOrderId } from './order-id';

const t = testShop();
const place = (body: unknown) => t.call(t.owner, 'POST', '/api/orders/place', body);

test('sells five kettles to twenty shoppers who order at once, and refuses the rest', async () => {
  const kettle = await t.makeProduct({ quantity: 5 });
  const shoppers = await Promise.all(Array.from({ length: 20 }, () => t.makePerson()));
  const replies = await Promise.all(shoppers.map((shopper) => placeOrder(t, shopper, [line(kettle)])));
  expect(replies.filter(({ status }) => status !== 200).map(({ status, msg }) => [status, msg])).toEqual(
    Array(15).fill([409, 'Kettle is sold out']),
  );
  expect(await rowsWhere(t, 'order_lines', 'product_id', kettle._id)).toHaveLength(5);
  expect(await stockOf(t, kettle)).toBe(0);
});

test('refuses the whole order when one line, or two lines together, pass the stock', async () => {
  const [plenty, lamp] = [await t.makeProduct(), await t.makeProduct({ title: 'Lamp', quantity: 3 })];
  const before = await everythingStored(t);
  for (const products of [
    [line(plenty), line(lamp, 4)],
    [line(lamp, 2), line(lamp, 2)],
  ]) {
    expect(await place({ products })).toMatchObject({
      status: 409,
      msg: 'Only 3 left of Lamp',
      data: { reason: 'out-of-stock' },
    });
  }
  expect(await everythingStored(t)).toEqual(before);
});

test('one key makes one order, at once and through a newly started app, and fits no other cart', async () => {
  const kettle = await t.makeProduct();
  const [first, second] = await Promise.all([1, 2].map(() => placeOrder(t, t.owner, [line(kettle)], 'once')));
  const restarted = await openTestShop(t.env);
  const third = await placeOrder(restarted, t.owner, [line(kettle)], 'once').finally(restarted.close);
  expect(first.status).toBe(200);
  expect([second, third]).toEqual([first, first]);
  expect(await placeOrder(t, t.owner, [line(kettle, 2)], 'once')).toMatchObject({
    status: 409,
    msg: expect.stringContaining('different order'),
  });
  expect(await stockOf(t, kettle)).toBe(9);
});

test("a repeat answers the order that took the last unit, and a key is its buyer's alone", async () => {
  const last = await t.makeProduct({ quantity: 1 });
  const first = await placeOrder(t, t.owner, [line(last)], 'last');
  await editProduct(t, last, { price: 999 });
  expect(await placeOrder(t, t.owner, [line(last)], 'last')).toEqual({ ...first, status: 200 });
  expect(await placeOrder(t, await t.makePerson(), [line(last)], 'last')).toMatchObject({
    status: 409,
    msg: 'Kettle is sold out',
  });
});

test.each([
  [499.9, 25, 524.9],
  [100.1, 5.01, 105.11],
])('₹%d is taxed %d, in the cart and on the order', async (total, tax, grandTotal) => {
  const products = [line(await t.makeProduct({ price: total }))];
  const totals = { total, tax, grandTotal };
  expect((await t.call(t.owner, 'POST', '/api/carts', { products })).data).toMatchObject(totals);
  const { data } = await place({ products });
  expect((await t.call(t.owner, 'GET', `/api/orders/${data._id}`)).data).toMatchObject(totals);
});

test('a changed price places no order until the shopper confirms it', async () => {
  const kettle = await t.makeProduct({ price: 799 });
  const repriced = (await editProduct(t, kettle, { price: 999 })).data;
  expect(await place({ products: [line(kettle)] })).toMatchObject({
    status: 409,
    data: { reason: 'price-changed', lines: [{ price: 999 }], grandTotal: 1048.95 },
  });
  expect(await stockOf(t, kettle)).toBe(10);
  expect((await place({ products: [line(repriced)] })).data).toMatchObject({ total: 999 });
});

test("a client's grand total may be off by one paisa and no more, and is never what is charged", async () => {
  const products = [line(await t.makeProduct({ price: 100 }))];
  expect((await place({ products, grandTotal: 104.98 })).status).toBe(409);
  expect((await place({ products, grandTotal: 104.99, total: 1, tax: 0 })).data).toMatchObject({
    total: 100,
    tax: 5,
    grandTotal: 105,
  });
});

test('the caller owns the cart and the order whoever the body names, and the order empties the cart', async () => {
  const [shopper, product] = [await t.makePerson(), await t.makeProduct()];
  const body = { products: [{ product, count: 1 }], userObj: t.owner._id, orderBy: t.owner._id };
  expect((await t.call(shopper, 'POST', '/api/carts', body)).data).toMatchObject({
    userObj: { _id: shopper._id },
    total: 799,
  });
  expect((await t.call(shopper, 'POST', '/api/orders/place', body)).data).toMatchObject({
    orderBy: { _id: shopper._id },
    shippingAddress: ADDRESS,
  });
  expect((await t.call(shopper, 'GET', '/api/carts/me')).data.products).toEqual([]);
});

test('an order needs an address and goods that exist', async () => {
  const shopper = await t.makePerson();
  expect(await placeOrder(t, shopper, [{ product: UNKNOWN_ID, count: 1 }])).toMatchObject({
    status: 409,
    data: { reason: 'unavailable' },
  });
  await t.call(
    shopper,
    'DELETE',
    `/api/addresses/${(await t.call(shopper, 'GET', '/api/addresses/me')).data._id}`,
  );
  expect(await placeOrder(t, shopper, [line(await t.makeProduct())])).toMatchObject({
    status: 400,
    msg: 'Please add a shipping address before placing an order.',
  });
});

test.each([
  ['mobile', { mobile: 'abc' }],
  ['mobile', { mobile: '12345' }],
  ['pinCode', { pinCode: '30200' }],
  ['pinCode', { pinCode: '110001', state: 'Kerala' }],
])('refuses an order to an old address with an unusable %s: %j', async (field, fields) => {
  const [shopper, kettle] = [await t.makePerson(), await t.makeProduct()];
  const old = await saveAddress(t.runtime.db, shopper._id, { ...ADDRESS, ...fields });
  expect(await placeOrder(t, shopper, [line(kettle)])).toMatchObject({ status: 400, data: { field } });
  expect((await t.call(shopper, 'GET', '/api/addresses/me')).data).toEqual(old);
  expect(await stockOf(t, kettle)).toBe(10);
});

test('an old address that only needs tidying is tidied on the order', async () => {
  const shopper = await t.makePerson();
  const typed = { mobile: '+91 98290-12345', pinCode: '३०२ ००१', state: 'Rajasthan' };
  await saveAddress(t.runtime.db, shopper._id, { ...ADDRESS, ...typed });
  const { data } = await placeOrder(t, shopper, [line(await t.makeProduct())]);
  expect(data.shippingAddress).toMatchObject({ mobile: '9829012345', pinCode: '302001' });
});

test.each([0, -1, 1.5, '2; x', 1e12, null, {}])('a count of %j is refused by name', async (count) => {
  for (const url of ['/api/carts', '/api/orders/place']) {
    expect(await t.call(t.owner, 'POST', url, { products: [{ product: UNKNOWN_ID, count }] })).toEqual({
      status: 400,
      msg: expect.stringMatching(/^Count /),
      data: { field: 'products[0].count' },
    });
  }
});

test('an empty order and an overlong key are refused by name', async () => {
  expect(await place({ products: [] })).toMatchObject({ status: 400, data: { field: 'products' } });
  expect(await placeOrder(t, t.owner, [line(await t.makeProduct())], 'k'.repeat(256))).toMatchObject({
    status: 400,
    data: { field: 'Idempotency-Key' },
  });
});

test('the last five digits of order ids differ across consecutive orders, past the wrap at 2^20', () => {
  const ids = Array.from({ length: 20_000 }, (_, index) => newOrderId(2 ** 20 - 10_000 + index));
  expect(ids.filter((id) => !/^[0-9a-f]{24}$/.test(id))).toEqual([]);
  expect(new Set(ids.map((id) => id.slice(-5))).size).toBe(ids.length);
  // Equal steps of an odd size visit all 2^20 endings before any repeats.
  const endings = ids.map((id) => parseInt(id.slice(-5), 16));
  const steps = new Set(
    endings.slice(1).map((ending, index) => (ending - Number(endings[index]) + 2 ** 20) % 2 ** 20),
  );
  expect([...steps].map((step) => step % 2)).toEqual([1]);
});
