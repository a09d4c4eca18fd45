import { DAY_MS } from '../../../platform/database/india-time';
import { changedFingerprints } from '../../../platform/database/migrations/040-changed-fingerprints';
import { newMobile, orderAsGuest, setCheckout } from '../../../testing/guest-shopping';
import { line, placeOrder, setStatus } from '../../../testing/shopping';
import { ADDRESS, testShop } from '../../../testing/test-shop';

const t = testShop();
const listed = async ({ _id }: { _id: string }) =>
  (await t.call(t.owner, 'GET', `/api/orders/all?q=${_id}`)).data[0];
const guestOrder = async (fields: object = {}) => (await orderAsGuest(t, { ...fields })).data.order;

beforeAll(() => setCheckout(t, { guests: true }));

test("the same goods to the same mobile within a day are flagged, by account or not, in the shop's list alone", async () => {
  const [shopper, product] = [await t.makePerson(), await t.makeProduct()];
  const same = { mobile: ADDRESS.mobile, products: [line(product)] };
  const first = await guestOrder(same);
  const second = (await placeOrder(t, shopper, same.products)).data;
  const others = [
    await guestOrder({ ...same, mobile: newMobile() }),
    await guestOrder({ ...same, products: [line(product, 2)] }),
  ];
  expect((await listed(second)).repeatOf).toBe(first._id);
  for (const order of [first, ...others]) expect(await listed(order)).not.toHaveProperty('repeatOf');
  expect((await t.call(shopper, 'GET', '/api/orders/me')).data[0]).not.toHaveProperty('repeatOf');

  await setStatus(t, first, 'Cancelled');
  expect(await listed(second)).not.toHaveProperty('repeatOf');
});

test('the same order a day later is no repeat', async () => {
  const same = { mobile: newMobile(), products: [line(await t.makeProduct())] };
  const first = await guestOrder(same);
  await t.db
    .updateTable('orders')
    .set({ created_at: Date.now() - DAY_MS })
    .where('id', '=', first._id)
    .execute();
  expect(await listed(await guestOrder(same))).not.toHaveProperty('repeatOf');
});

test('the confirmed mark says who set it, and can be removed', async () => {
  const order = await guestOrder({ email: 'guest@mail.example' });
  const url = `/api/orders/${order._id}/confirmation`;
  await t.call(t.owner, 'PUT', url, { confirmed: true });
  expect((await t.call(t.owner, 'GET', url)).data).toMatchObject({
    confirmedBy: t.owner.username,
    guest: { email: 'guest@mail.example' },
  });
  expect((await listed(order)).confirmed).toBe(true);
  await t.call(t.owner, 'PUT', url, { confirmed: false });
  expect(await listed(order)).not.toHaveProperty('confirmed');
});

test('a repeat is judged by the items that the orders have now', async () => {
  const [product, other] = [await t.makeProduct(), await t.makeProduct()];
  const same = { mobile: newMobile(), products: [line(product)] };
  const [first, second] = [await guestOrder(same), await guestOrder(same)];
  const repeatAfter = async (order: { _id: string }, products: object[]) => {
    expect((await t.call(t.owner, 'PUT', `/api/orders/${order._id}/lines`, { products })).status).toBe(200);
    return (await listed(second)).repeatOf;
  };
  expect(await repeatAfter(second, [line(product), line(other)])).toBeUndefined();
  expect(await repeatAfter(first, [line(other), line(product)])).toBe(first._id);
  expect(await repeatAfter(second, [line(other)])).toBeUndefined();
});

test('an order that staff changed before migration 040 is judged by the items that it has now', async () => {
  const [product, other] = [await t.makeProduct(), await t.makeProduct()];
  const [mobile, products] = [newMobile(), [line(product), line(other)]];
  const first = await guestOrder({ mobile, products: [line(product)] });
  await t.call(t.owner, 'PUT', `/api/orders/${first._id}/lines`, { products });
  const second = await guestOrder({ mobile, products });
  await t.db.updateTable('orders').set({ changed_fingerprint: null }).execute();
  expect(await listed(second)).not.toHaveProperty('repeatOf');

  const [, fillFingerprints] = changedFingerprints();
  await fillFingerprints?.execute(t.db);
  expect((await listed(second)).repeatOf).toBe(first._id);
});

test('the mark goes when the mobile number or the items change, and stays for any other edit', async () => {
  const product = await t.makeProduct();
  const order = await guestOrder({ products: [line(product)] });
  const confirmedAfter = async (part: string, body: object) => {
    await t.call(t.owner, 'PUT', `/api/orders/${order._id}/confirmation`, { confirmed: true });
    expect((await t.call(t.owner, 'PUT', `/api/orders/${order._id}/${part}`, body)).status).toBe(200);
    return (await listed(order)).confirmed === true;
  };
  expect(await confirmedAfter('address', { ...order.shippingAddress, landmark: 'By the well' })).toBe(true);
  expect(await confirmedAfter('address', { ...order.shippingAddress, mobile: newMobile() })).toBe(false);
  expect(await confirmedAfter('lines', { products: [line(product)] })).toBe(true);
  expect(await confirmedAfter('lines', { products: [line(product, 2)] })).toBe(false);
});
