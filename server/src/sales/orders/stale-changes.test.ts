import { line, placeOrder, setStatus } from '../../testing/shopping';
import { everythingStored, rowsWhere, stockOf } from '../../testing/stored';
import { ADDRESS, testShop } from '../../testing/test-shop';

const t = testShop();
const PLACED = { orderStatus: 'Order Placed' };

async function ordered() {
  const [buyer, product] = [await t.makePerson(), await t.makeProduct()];
  const order = (await placeOrder(t, buyer, [line(product, 3)])).data;
  const url = `/api/orders/${order._id}`;
  const status = async () => (await t.call(t.owner, 'GET', url)).data.orderStatus;
  return { buyer, product, order, url, id: order._id, status };
}

const changeAll = (orders: string[], orderStatus: string, basedOn?: object) =>
  t.call(t.owner, 'POST', '/api/orders/statuses', { orders, orderStatus, basedOn });

test('an order that its buyer has cancelled is not dispatched from a screen that shows it as placed', async () => {
  const { buyer, order, url } = await ordered();
  await t.call(buyer, 'POST', `${url}/cancel`, { basedOn: PLACED });
  const before = await everythingStored(t);
  const body = { orderStatus: 'Dispatched', courier: 'India Post', basedOn: PLACED };
  expect(await t.call(t.owner, 'POST', url, body)).toMatchObject({
    status: 409,
    data: { reason: 'stale', changes: [{ field: 'orderStatus', was: 'Order Placed', now: 'Cancelled' }] },
  });
  expect(await everythingStored(t)).toEqual(before);
  expect((await setStatus(t, order, 'Dispatched')).data.orderStatus).toBe('Dispatched');
});

test('of a cancellation and a dispatch at the same moment, exactly one happens', async () => {
  for (let round = 0; round < 5; round += 1) {
    const { buyer, product, url, id, status } = await ordered();
    const [dispatch, cancel] = await Promise.all([
      t.call(t.owner, 'POST', url, { orderStatus: 'Dispatched', basedOn: PLACED }),
      t.call(buyer, 'POST', `${url}/cancel`, { basedOn: PLACED }),
    ]);
    expect([dispatch.status, cancel.status].sort()).toEqual([200, 409]);
    expect([await status(), await stockOf(t, product)]).toEqual(
      cancel.status === 200 ? ['Cancelled', 10] : ['Dispatched', 7],
    );
    expect(await rowsWhere(t, 'order_history', 'order_id', id)).toHaveLength(2);
  }
});

test.each([
  ['POST', '', [{ orderStatus: 'Processing' }, { orderStatus: 'Cancelled' }], PLACED],
  ['PUT', '/tracking', [{ courier: 'Blue Dart' }, { courier: 'India Post' }], { courier: '' }],
  [
    'PUT',
    '/address',
    [
      { ...ADDRESS, flat: '1' },
      { ...ADDRESS, street: 'Lake Road' },
    ],
    { shippingAddress: ADDRESS },
  ],
] as const)(
  'of two admins who send %s …%s at once, one is refused',
  async (method, path, bodies, basedOn) => {
    const { url } = await ordered();
    const admins = [t.owner, await t.makePerson('superAdmin')];
    const replies = await Promise.all(
      admins.map((admin, at) => t.call(admin, method, url + path, { ...bodies[at], basedOn })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await t.call(t.owner, 'GET', url)).data).toEqual(
      replies.find(({ status }) => status === 200).data,
    );
  },
);

test('a return is recorded once, whether two admins enter it or one sends it again', async () => {
  const { order, product, url } = await ordered();
  await setStatus(t, order, 'Delivered');
  const body = { lines: [{ variant: order.products[0].variant, count: 1 }], restock: true };
  const send = (more: object, headers = {}) =>
    t.call(t.owner, 'POST', `${url}/returns`, { ...body, ...more }, headers);

  const replies = await Promise.all([0, 0].map((returnedPieces) => send({ basedOn: { returnedPieces } })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  const key = { 'idempotency-key': 'second-return' };
  expect([(await send({}, key)).status, (await send({}, key)).status]).toEqual([200, 200]);
  expect(await stockOf(t, product)).toBe(9);
});

test('a change of many reopens no order', async () => {
  const [cancelled, rejected, open] = [await ordered(), await ordered(), await ordered()];
  await setStatus(t, cancelled.order, 'Cancelled');
  for (const status of ['Dispatched', 'Rejected']) await setStatus(t, rejected.order, status);
  expect((await changeAll([cancelled.id, rejected.id, open.id], 'Dispatched')).data).toEqual({
    updated: [open.id],
    refused: [
      { _id: cancelled.id, reason: expect.stringMatching(/is Cancelled.*reopen/) },
      { _id: rejected.id, reason: expect.stringMatching(/is Rejected.*reopen/) },
    ],
  });
  expect([await cancelled.status(), await rejected.status()]).toEqual(['Cancelled', 'Rejected']);
});

test('a change of many leaves out an order that has moved on since it was shown', async () => {
  const [moved, same] = [await ordered(), await ordered()];
  await setStatus(t, moved.order, 'Dispatched');
  const basedOn = { [moved.id]: PLACED, [same.id]: PLACED };
  expect((await changeAll([moved.id, same.id], 'Cancelled', basedOn)).data).toEqual({
    updated: [same.id],
    refused: [{ _id: moved.id, reason: expect.stringContaining('is now Dispatched') }],
  });
  expect((await changeAll([moved.id], 'Cancelled', PLACED)).data.reason).toBe('stale');
  expect(await moved.status()).toBe('Dispatched');
});

test('a block cancels no order that the admin was not told of', async () => {
  const { buyer, product, status } = await ordered();
  await placeOrder(t, buyer, [line(product)]);
  const url = `/api/blocked-buyers/${buyer._id}`;
  const reply = await t.call(t.owner, 'PUT', url, { basedOn: { blocked: false, inShop: 1, withCourier: 0 } });
  expect(reply.data.changes).toEqual([{ field: 'inShop', was: 1, now: 2 }]);
  expect(await status()).toBe('Order Placed');
  expect((await t.call(t.owner, 'DELETE', url, { basedOn: { blocked: true } })).status).toBe(409);
});
