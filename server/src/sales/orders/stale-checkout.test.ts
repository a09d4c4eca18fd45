import { line, placeOrder } from '../../testing/shopping';
import { stockOf } from '../../testing/stored';
import { ADDRESS, testShop } from '../../testing/test-shop';

const t = testShop();
const STALE = { status: 409, data: { reason: 'stale' } };

/** A shopper with a kettle in the saved cart, and what their checkout shows. */
async function atCheckout() {
  const [shopper, kettle] = [await t.makePerson(), await t.makeProduct()];
  const save = (products: unknown[]) => t.call(shopper, 'POST', '/api/carts', { products });
  await save([line(kettle)]);
  const shippingAddress = (await t.call(shopper, 'GET', '/api/addresses/me')).data;
  const cartLines = [{ variant: kettle.variants[0]?._id, count: 1 }];
  const basedOn = { shippingAddress, cartLines, lastOrderId: null };
  const place = (key: string, count = 1) =>
    t.call(
      shopper,
      'POST',
      '/api/orders/place',
      { products: [line(kettle, count)], basedOn },
      { 'idempotency-key': key },
    );
  return { shopper, kettle, shippingAddress, save, place };
}

test('an order goes to no address but the one that the checkout showed', async () => {
  const { shopper, kettle, shippingAddress, place } = await atCheckout();
  const kochi = { ...ADDRESS, city: 'Kochi', state: 'Kerala', pinCode: '682001' };
  await t.call(shopper, 'PUT', `/api/addresses/${shippingAddress._id}`, kochi);
  expect(await place('phone')).toMatchObject({ ...STALE, msg: expect.stringContaining('Kochi') });
  expect(await stockOf(t, kettle)).toBe(10);
});

test('one cart ordered on two devices at once makes one order, which a repeat still answers', async () => {
  const { kettle, place } = await atCheckout();
  const keys = ['phone', 'laptop'];
  const replies = await Promise.all(keys.map((key) => place(key)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await Promise.all(keys.map((key) => place(key)))).toEqual(replies);
  expect(await stockOf(t, kettle)).toBe(9);
});

test('a cart that was ordered and filled again is not the one that an old checkout shows', async () => {
  const { kettle, save, place } = await atCheckout();
  await place('phone');
  await save([line(kettle)]);
  expect(await place('laptop')).toMatchObject(STALE);
});

test('a line added on another device stops the order, and is not lost', async () => {
  const { shopper, kettle, save, place } = await atCheckout();
  await save([line(kettle), line(await t.makeProduct())]);
  expect(await place('laptop')).toMatchObject(STALE);
  expect((await t.call(shopper, 'GET', '/api/carts/me')).data.products).toHaveLength(2);
});

test("the checkout's own save, whose reply it has not had, does not stop the order", async () => {
  const { kettle, save, place } = await atCheckout();
  await save([line(kettle, 2)]);
  expect((await place('phone', 2)).status).toBe(200);
});

test('a repeat of a cancelled order does not say that it was placed', async () => {
  const [shopper, kettle] = [await t.makePerson(), await t.makeProduct()];
  const { _id } = (await placeOrder(t, shopper, [line(kettle)], 'lost')).data;
  await t.call(shopper, 'POST', `/api/orders/${_id}/cancel`);
  expect(await placeOrder(t, shopper, [line(kettle)], 'lost')).toMatchObject({
    msg: expect.stringContaining('cancelled. No new order was placed'),
    data: { _id, orderStatus: 'Cancelled' },
  });
});
