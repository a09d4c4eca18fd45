import type { Order } from '@haat/shared-contracts/orders/order';
import { newMobile, orderAsGuest, setCheckout } from '../../testing/guest-shopping';
import { mockGateway } from '../../testing/mock-gateway';
import { line, placeOrder, setStatus } from '../../testing/shopping';
import { everythingStored } from '../../testing/stored';
import { ADDRESS, testShop, type Person } from '../../testing/test-shop';

const t = testShop();
const gateway = mockGateway(t);

const read = (path: string) => t.call(t.owner, 'GET', `/api/buyers${path}`);
const idsOf = async (path: string) => (await read(path)).data.map(({ _id }) => _id);
const addNote = (userId: string, text: string) =>
  t.call(t.owner, 'POST', `/api/buyers/${userId}/notes`, { text });

async function newBuyer(mobile = newMobile()) {
  const person = await t.makePerson();
  await t.call(person, 'POST', '/api/addresses/new', { ...ADDRESS, mobile });
  return { ...person, mobile };
}

/** Each piece costs ₹105 with tax. */
async function order(buyer: Person, count: number, ...statuses: string[]): Promise<Order> {
  const { data } = await placeOrder(t, buyer, [line(await t.makeProduct({ price: 100 }), count)]);
  for (const status of statuses) await setStatus(t, data, status);
  return data;
}

beforeAll(() => setCheckout(t, { guests: true }));

test('spend is what was delivered less returns, apart from open, cancelled and refused orders', async () => {
  const buyer = await newBuyer();
  const { _id, products } = await order(buyer, 4, 'Delivered');
  for (const count of [1, 2]) {
    await t.call(t.owner, 'POST', `/api/orders/${_id}/returns`, {
      lines: [{ variant: products[0]?.variant, count }],
      restock: true,
    });
  }
  await order(buyer, 2, 'Delivered');
  await order(buyer, 5, 'Cancelled');
  await order(buyer, 6, 'Dispatched', 'Rejected');
  const latest = await order(buyer, 7, 'Dispatched');
  await order(await newBuyer(), 1, 'Delivered');

  const figures = {
    orders: 5,
    spend: 315,
    onItsWay: 735,
    rejectedParcels: 1,
    blocked: false,
    lastOrderAt: latest.createdAt,
  };
  expect((await read(`/${buyer._id}`)).data).toMatchObject({
    ...figures,
    hasAccount: true,
    email: buyer.email,
  });
  expect((await read(`?q=${buyer.email}`)).data).toMatchObject([figures]);
  const orders = await read(`/${buyer._id}/orders?limit=2`);
  expect([orders.total, orders.data[0]._id]).toEqual([5, latest._id]);
});

test('lists each buyer once, by their latest order, and nobody who has not ordered', async () => {
  const [first, second, third, browser] = [
    await newBuyer(),
    await newBuyer(),
    await newBuyer(),
    await newBuyer(),
  ];
  for (const buyer of [first, second, third, first]) await order(buyer, 1);
  const page = await read('?limit=2');
  expect(page.data.map(({ _id }) => _id)).toEqual([first._id, third._id]);
  const rest = await idsOf(`?cursor=${page.nextCursor}`);
  expect(rest[0]).toBe(second._id);
  expect(rest.filter((id: string) => [first._id, browser._id].includes(id))).toEqual([]);
  expect(page.total).toBe(2 + rest.length);
  expect((await read(`/${browser._id}`)).data).toMatchObject({ orders: 0, spend: 0, address: null });
});

test("one mobile number, however it is written, finds a guest and an account, who share the guest's refused parcel", async () => {
  const account = await newBuyer();
  const { mobile } = account;
  const refused = (await orderAsGuest(t, { mobile })).data.order;
  for (const status of ['Dispatched', 'Rejected']) await setStatus(t, refused, status);
  await orderAsGuest(t, { mobile });
  await order(account, 1);
  const written = encodeURIComponent(`+91 ${mobile.slice(0, 5)}-${mobile.slice(5)}`);
  expect((await read(`?q=${written}`)).data).toMatchObject([
    { _id: account._id, hasAccount: true, orders: 1, rejectedParcels: 1 },
    { _id: refused.orderBy._id, hasAccount: false, email: '', orders: 2, rejectedParcels: 1 },
  ]);
});

describe('notes', () => {
  test('are listed newest first with their author, and can be deleted', async () => {
    const { _id } = await newBuyer();
    const older = await addNote(_id, 'Ring after 6');
    await addNote(_id, '<b>शाम को</b>\nGate 2');
    expect((await read(`/${_id}`)).data.notes).toMatchObject([
      { text: '<b>शाम को</b>\nGate 2', by: t.owner.username },
      { text: 'Ring after 6' },
    ]);
    await t.call(t.owner, 'DELETE', `/api/buyer-notes/${older.data._id}`);
    expect((await read(`/${_id}`)).data.notes).toHaveLength(1);
  });

  test('stop at a hundred', async () => {
    const { _id } = await newBuyer();
    for (let count = 0; count < 100; count++) await addNote(_id, 'Again');
    expect(await addNote(_id, 'Again')).toMatchObject({
      status: 409,
      msg: expect.stringContaining('at most 100'),
    });
  });

  test('leave with a deleted buyer, who is no longer listed', async () => {
    const buyer = await newBuyer();
    await order(buyer, 1);
    await t.call(
      t.owner,
      'POST',
      `/api/buyers/${buyer._id}/notes`,
      { text: 'Lives above the bakery' },
      { 'idempotency-key': 'note' },
    );
    const isStored = async () => JSON.stringify(await everythingStored(t)).includes('above the bakery');
    expect(await isStored()).toBe(true);
    await t.call(t.owner, 'DELETE', `/api/users/${buyer._id}`);
    expect(await isStored()).toBe(false);
    expect(await idsOf(`?q=${buyer.mobile}`)).toEqual([]);
    expect((await read(`/${buyer._id}`)).status).toBe(404);
  });

  test("follow a guest's orders to the account that takes them over", async () => {
    const account = await newBuyer();
    const { mobile } = account;
    await addNote((await orderAsGuest(t, { mobile })).data.order.orderBy._id, 'Prefers cotton');
    await t.call(account, 'POST', '/api/guest-orders/claim-code', { mobile });
    await t.call(account, 'POST', '/api/guest-orders/claim', { mobile, code: await gateway.latestCode() });
    expect(await idsOf(`?q=${mobile}`)).toEqual([account._id]);
    expect((await read(`/${account._id}`)).data).toMatchObject({
      orders: 1,
      notes: [{ text: 'Prefers cotton' }],
    });
  });
});
