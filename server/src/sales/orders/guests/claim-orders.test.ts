import { newMobile, orderAsGuest, setCheckout } from '../../../testing/guest-shopping';
import { collectMail } from '../../../testing/mailbox';
import { mockGateway } from '../../../testing/mock-gateway';
import { setStatus } from '../../../testing/shopping';
import { testShop, type Person } from '../../../testing/test-shop';

const t = testShop();
const gateway = mockGateway(t);

const ordersOf = async (person: Person) =>
  (await t.call(person, 'GET', '/api/orders/me')).data.map(({ _id }) => _id);
const claim = (person: Person, body: object) => t.call(person, 'POST', '/api/guest-orders/claim', body);

async function codeFor(person: Person, mobile?: string) {
  expect((await t.call(person, 'POST', '/api/guest-orders/claim-code', { mobile })).status).toBe(200);
  if (mobile) return gateway.latestCode();
  return /Your code is (\d{6})/.exec((await collectMail(t)).map(({ text }) => text).join())?.[1];
}

beforeEach(() => setCheckout(t, { guests: true }));

test('an account with the same e-mail sees nothing until it gives the mailed code, and then only those orders', async () => {
  const [shopper, mobile] = [await t.makePerson(), newMobile()];
  const { order, key } = (await orderAsGuest(t, { mobile, email: shopper.email.toUpperCase() })).data;
  await orderAsGuest(t, { mobile, email: 'other@mail.example' });
  expect(await ordersOf(shopper)).toEqual([]);
  expect(await claim(shopper, { code: '123456' })).toMatchObject({ status: 400, data: { field: 'code' } });

  const code = await codeFor(shopper);
  expect((await claim(shopper, { code, mobile })).status).toBe(400);
  expect(await claim(shopper, { code })).toMatchObject({
    msg: '1 order added to your account',
    data: { count: 1 },
  });
  expect(await ordersOf(shopper)).toEqual([order._id]);
  expect((await claim(shopper, { code })).status).toBe(400);
  expect(
    (await t.call(null, 'GET', `/api/orders/${order._id}`, undefined, { 'x-order-key': key })).status,
  ).toBe(200);
});

test("a proved mobile brings all its orders and its refused parcel, and the guest's name and number go", async () => {
  const [shopper, mobile] = [await t.makePerson(), newMobile()];
  const [first, second] = [await orderAsGuest(t, { mobile }), await orderAsGuest(t, { mobile })].map(
    ({ data }) => data.order,
  );
  for (const status of ['Dispatched', 'Rejected']) await setStatus(t, first, status);

  expect((await claim(shopper, { mobile, code: await codeFor(shopper, mobile) })).data).toEqual({ count: 2 });
  expect(await ordersOf(shopper)).toEqual([second._id, first._id]);
  expect(
    await t.db.selectFrom('rejected_parcels').selectAll().where('mobile_key', '=', mobile).execute(),
  ).toEqual([{ buyer_id: shopper._id, mobile_key: mobile, parcels: 1 }]);
  expect(
    await t.db.selectFrom('users').selectAll().where('id', '=', first.orderBy._id).execute(),
  ).toMatchObject([{ username: 'Guest', guest_mobile: null, search_text: '' }]);
});

test("one account's code is of no use to another, and an order is taken over once", async () => {
  const [first, second, mobile] = [await t.makePerson(), await t.makePerson(), newMobile()];
  await orderAsGuest(t, { mobile, email: second.email });
  const code = await codeFor(first, mobile);
  expect((await claim(second, { mobile, code })).status).toBe(400);
  expect((await claim(first, { mobile, code })).data).toEqual({ count: 1 });
  expect((await claim(second, { code: await codeFor(second) })).data).toEqual({ count: 0 });
});

test("the link to a super admin's own order gives no role", async () => {
  const mobile = newMobile();
  const { order, key } = (await orderAsGuest(t, { mobile })).data;
  await claim(t.owner, { mobile, code: await codeFor(t.owner, mobile) });
  await setStatus(t, order, 'Dispatched');
  expect(
    (await t.call(null, 'POST', `/api/orders/${order._id}/cancel`, {}, { 'x-order-key': key })).status,
  ).toBe(409);
});

test("taking over a blocked guest's orders lifts no block", async () => {
  const [shopper, mobile] = [await t.makePerson(), newMobile()];
  const { order } = (await orderAsGuest(t, { mobile })).data;
  await t.call(t.owner, 'PUT', `/api/blocked-buyers/${order.orderBy._id}`);
  expect((await claim(shopper, { mobile, code: await codeFor(shopper, mobile) })).data).toEqual({ count: 1 });
  expect((await orderAsGuest(t, { mobile })).data).toMatchObject({ control: 'buyer' });
});

test('an order whose mistyped mobile was corrected goes to the right number, and not to the stranger', async () => {
  const [shopper, stranger] = [await t.makePerson(), await t.makePerson()];
  const [mistyped, mobile] = [newMobile(), newMobile()];
  const { order } = (await orderAsGuest(t, { mobile: mistyped })).data;
  await t.call(t.owner, 'PUT', `/api/orders/${order._id}/address`, { ...order.shippingAddress, mobile });

  await claim(stranger, { mobile: mistyped, code: await codeFor(stranger, mistyped) });
  expect(await ordersOf(stranger)).toEqual([]);
  await claim(shopper, { mobile, code: await codeFor(shopper, mobile) });
  expect(await ordersOf(shopper)).toEqual([order._id]);
});
