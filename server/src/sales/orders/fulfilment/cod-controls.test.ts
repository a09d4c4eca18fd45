import { DEFAULT_SETTINGS } from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { writeSection } from '../../../core/settings/settings';
import { line, placeOrder, setStatus } from '../../../testing/shopping';
import { everythingStored, rowsWhere, stockOf } from '../../../testing/stored';
import { ADDRESS, testShop, type Person } from '../../../testing/test-shop';

const t = testShop();

function control(cod: Partial<ShopSettings['cod']>) {
  return t.db.transaction().execute((trx) => writeSection(trx, 'cod', { ...DEFAULT_SETTINGS.cod, ...cod }));
}
afterEach(() => control({}));

const moveTo = (buyer: Person, address: object) =>
  t.call(buyer, 'POST', '/api/addresses/new', { ...ADDRESS, ...address });

async function buyerAt(address: object) {
  const buyer = await t.makePerson();
  await moveTo(buyer, address);
  return buyer;
}

const buy = async (buyer: Person) => placeOrder(t, buyer, [line(await t.makeProduct())]);
async function reject(order: { _id: string }) {
  for (const status of ['Dispatched', 'Rejected']) await setStatus(t, order, status);
}
const block = (buyer: Person, method: 'PUT' | 'DELETE' = 'PUT') =>
  t.call(t.owner, method, `/api/blocked-buyers/${buyer._id}`);
const standing = async (order: { _id: string }) =>
  (await t.call(t.owner, 'GET', `/api/orders/${order._id}/buyer`)).data;

test('serves every PIN code until some are listed, and then those, however they are typed', async () => {
  const check = (pinCode: string) => t.call(null, 'GET', `/api/delivery/${encodeURIComponent(pinCode)}`);
  expect((await check('110001')).data).toEqual({ served: true });
  expect((await buy(await buyerAt({ pinCode: 'not known', country: 'Nepal' }))).status).toBe(200);

  await control({ pinCodes: ['56', '625001'] });
  for (const [pinCode, served] of Object.entries({ '560 001': true, '६२५००१': true, '625002': false })) {
    expect((await check(pinCode)).data).toEqual({ served });
    expect(
      (await buy(await buyerAt({ pinCode, state: pinCode.startsWith('56') ? 'Karnataka' : ADDRESS.state })))
        .status,
    ).toBe(served ? 200 : 409);
  }
  expect((await check('56')).status).toBe(400);
  expect((await buy(await buyerAt({ pinCode: '56', country: 'Nepal' }))).msg).toMatch(/PIN code .* 6 digits/);
});

test('takes an order of exactly the largest amount with tax, and refuses a paisa more', async () => {
  const [buyer, product] = [await t.makePerson(), await t.makeProduct({ price: 1000 })];
  await control({ largestOrder: 1049.99 });
  const before = await everythingStored(t);
  expect((await placeOrder(t, buyer, [line(product)])).msg).toMatch(/up to ₹1,049.99, .* ₹1,050.00/);
  expect(await everythingStored(t)).toEqual(before);
  await control({ largestOrder: 1050 });
  expect((await placeOrder(t, buyer, [line(product)])).status).toBe(200);
});

test('the cap holds for orders sent at once, answers a repeat, and frees a place on delivery', async () => {
  const [buyer, product] = [await t.makePerson(), await t.makeProduct()];
  const send = (key: number) => placeOrder(t, buyer, [line(product)], `key-${key}`);
  await control({ openOrderCap: 2 });
  const first = (await send(0)).data;
  const replies = await Promise.all([1, 2, 3, 4, 5].map(send));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
  expect((await send(0)).data._id).toBe(first._id);
  await setStatus(t, first, 'Delivered');
  expect((await send(6)).status).toBe(200);
});

test('counts rejected parcels by account or mobile number, each once, for super admins only', async () => {
  const [first, second] = [
    await buyerAt({ mobile: '+91 90000 00001' }),
    await buyerAt({ mobile: '09000000001' }),
  ];
  const rejected = [(await buy(first)).data, (await buy(second)).data];
  await moveTo(second, { mobile: '9000000002' });
  rejected.push((await buy(second)).data);
  for (const order of rejected) await reject(order);
  const counts = () => Promise.all(rejected.map(async (order) => (await standing(order)).rejectedParcels));
  expect(await counts()).toEqual([2, 3, 2]);

  const [listed] = (await t.call(t.owner, 'GET', '/api/orders/all?limit=1')).data;
  expect(listed.buyerWarning).toEqual({ rejectedParcels: 2, blocked: false });
  expect((await t.call(second, 'GET', '/api/orders/me')).data[0]).not.toHaveProperty('buyerWarning');
  await setStatus(t, rejected[1], 'Dispatched');
  expect(await counts()).toEqual([1, 2, 1]);
});

test('a mobile number that is none links nobody', async () => {
  const [first, second] = [
    await buyerAt({ mobile: 'none', country: 'Nepal' }),
    await buyerAt({ mobile: '0', country: 'Nepal' }),
  ];
  await reject((await buy(first)).data);
  await block(first);
  expect((await buy(first)).status).toBe(409);
  expect(await standing((await buy(second)).data)).toMatchObject({
    rejectedParcels: 0,
    blockedAccount: null,
  });
});

test('a block cancels what is in the shop, and stops the account and its mobile number until it is lifted', async () => {
  const [buyer, product] = [await buyerAt({ mobile: '9000000003' }), await t.makeProduct()];
  const orders = [];
  for (const status of ['Order Placed', 'Processing', 'Dispatched', 'Delivered']) {
    orders.push(
      (await setStatus(t, (await placeOrder(t, buyer, [line(product)], status)).data, status)).data,
    );
  }
  const ids = orders.map(({ _id }) => _id);
  expect(await standing(orders[0])).toMatchObject({ blockable: true, inShop: 2, withCourier: 1 });
  expect((await block(buyer)).data).toEqual({ cancelled: ids.slice(0, 2), withCourier: [ids[2]] });
  expect((await block(buyer)).data.cancelled).toEqual([]);
  expect(await stockOf(t, product)).toBe(8);
  expect((await standing(orders[0])).blockedAccount).toEqual({ _id: buyer._id, username: buyer.username });

  const twin = await buyerAt({ mobile: '+91-90000-00003' });
  await moveTo(buyer, { mobile: '9000000004' });
  for (const person of [buyer, twin]) expect((await buy(person)).msg).toMatch(/cannot take this order/);
  expect((await placeOrder(t, buyer, [line(product)], 'Delivered')).data._id).toBe(ids[3]);
  await block(buyer, 'DELETE');
  for (const person of [buyer, twin]) expect((await buy(person)).status).toBe(200);
  const audit = await rowsWhere(t, 'audit_log', 'subject_id', buyer._id);
  expect(audit.map(({ action }) => action).sort()).toEqual(['user.block', 'user.unblock']);
});

test('no order slips past a block that is made at the same moment', async () => {
  const [buyer, product] = [await buyerAt({ mobile: '9000000005' }), await t.makeProduct()];
  const send = () => placeOrder(t, buyer, [line(product)]);
  await Promise.all([send(), send(), block(buyer), send(), send()]);
  expect(await stockOf(t, product)).toBe(10);
});

test('neither oneself nor another super admin can be blocked', async () => {
  for (const person of [t.owner, await t.makePerson('superAdmin')])
    expect((await block(person)).status).toBe(403);
});

test("keeps no record of a deleted buyer's rejections, even when their parcel is rejected afterwards", async () => {
  const buyer = await buyerAt({ mobile: '9000000006' });
  const [early, late] = [(await buy(buyer)).data, (await buy(buyer)).data];
  await reject(early);
  await setStatus(t, late, 'Dispatched');
  await t.call(t.owner, 'DELETE', `/api/users/${buyer._id}`);
  await setStatus(t, late, 'Rejected');
  for (const table of ['rejected_parcels', 'buyer_blocks']) {
    expect(await rowsWhere(t, table, 'buyer_id', buyer._id)).toEqual([]);
  }
  expect((await standing(late)).blockable).toBe(false);
});
