import { editProduct, line, placeOrder, setStatus } from '../../testing/shopping';
import { stockOf } from '../../testing/stored';
import { ADDRESS, testShop } from '../../testing/test-shop';

const t = testShop();

async function ordered(fields = {}) {
  const [buyer, product] = [await t.makePerson(), await t.makeProduct(fields)];
  const order = (await placeOrder(t, buyer, [line(product, 3)])).data;
  return { buyer, product, order, cancel: () => t.call(buyer, 'POST', `/api/orders/${order._id}/cancel`) };
}

test('an order outlives the renaming, repricing and deletion of its product, and carts flag the line', async () => {
  const { buyer, product, order } = await ordered();
  await t.call(t.owner, 'POST', '/api/carts', { products: [line(product)] });
  await editProduct(t, product, { title: 'Renamed', price: 5 });
  await t.call(t.owner, 'DELETE', `/api/products/${product._id}`);

  expect((await t.call(buyer, 'GET', '/api/orders/me')).data).toEqual([order]);
  expect((await t.call(t.owner, 'GET', '/api/carts/me')).data).toMatchObject({
    products: [{ available: false }],
    total: 0,
  });
  expect((await t.call(null, 'GET', `/api/products/${product._id}`)).status).toBe(404);
  for (const status of ['Dispatched', 'Cancelled'])
    expect((await setStatus(t, order, status)).data.orderStatus).toBe(status);
});

test('an order keeps its address when the address and then the buyer are gone', async () => {
  const { buyer, order } = await ordered();
  const url = `/api/addresses/${(await t.call(buyer, 'GET', '/api/addresses/me')).data._id}`;
  expect((await t.call(buyer, 'PUT', url, { ...ADDRESS, city: 'Pune' })).status).toBe(200);
  expect((await t.call(buyer, 'DELETE', url)).status).toBe(200);
  expect((await t.call(t.owner, 'DELETE', `/api/users/${buyer._id}`)).status).toBe(200);

  expect((await t.call(t.owner, 'GET', '/api/orders/all')).data).toContainEqual({
    ...order,
    shippingAddress: ADDRESS,
  });
  const users = await t.call(t.owner, 'GET', '/api/users');
  expect(users.status).toBe(200);
  expect(JSON.stringify(users)).not.toContain(buyer._id);
});

test('cancelling twice at once gives the stock back once', async () => {
  const { product, order, cancel } = await ordered({ quantity: 100 });
  const replies = await Promise.all([cancel(), cancel(), setStatus(t, order, 'Cancelled')]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await stockOf(t, product)).toBe(100);
});

test('an edit made from a stale form does not undo a sale', async () => {
  const { product } = await ordered();
  expect((await editProduct(t, product, { title: 'New' })).data).toMatchObject({ title: 'New', quantity: 7 });
  expect((await editProduct(t, product, { quantity: 10, expectedQuantity: 10 })).data.quantity).toBe(7);
  expect(await editProduct(t, product, { title: 'Lost', quantity: 12, expectedQuantity: 10 })).toMatchObject({
    status: 409,
    data: { title: 'New', quantity: 7 },
  });
});

test('a buyer cannot cancel an order that has ever been dispatched, and Delivered is final', async () => {
  const { buyer, order, cancel } = await ordered();
  const open = async () => (await t.call(buyer, 'GET', '/api/orders/open')).data.count;
  await setStatus(t, order, 'Dispatched');
  await setStatus(t, order, 'Processing');
  expect([(await cancel()).status, await open()]).toEqual([409, 1]);
  await setStatus(t, order, 'Delivered');
  expect([(await setStatus(t, order, 'Cancelled')).status, await open()]).toEqual([409, 0]);
});

test('orders are found by the last five of their id, their buyer and their goods', async () => {
  const { buyer, order } = await ordered({ title: 'Brass Diya' });
  for (const q of [`#${order._id.slice(-5).toUpperCase()}`, buyer.username, 'diya brass']) {
    expect((await t.call(t.owner, 'GET', `/api/orders/all?q=${encodeURIComponent(q)}`)).data).toEqual([
      order,
    ]);
  }
});
