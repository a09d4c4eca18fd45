import { newMobile, orderAsGuest, setCheckout } from '../../../testing/guest-shopping';
import { mockGateway } from '../../../testing/mock-gateway';
import { line, placeOrder } from '../../../testing/shopping';
import { ADDRESS, testShop } from '../../../testing/test-shop';

const t = testShop();
const gateway = mockGateway(t);

const askForCode = (mobile: string) => t.call(null, 'POST', '/api/order-codes', { mobile });
const refusedAs = (problem: string) => ({ status: 409, data: { reason: 'one-time-code', problem } });
const otherThan = (code?: string) => (code === '000000' ? '111111' : '000000');

async function codeFor(mobile: string) {
  expect((await askForCode(mobile)).status).toBe(200);
  return gateway.latestCode();
}

beforeEach(() => setCheckout(t, { guests: true, oneTimeCode: true }));

test("a guest's order needs the code sent to its mobile, which works once and confirms it", async () => {
  const mobile = newMobile();
  const order = { mobile, products: [line(await t.makeProduct())] };
  expect(await orderAsGuest(t, order)).toMatchObject(refusedAs('needed'));
  expect(await gateway.receive()).toEqual([]);
  expect(await orderAsGuest(t, { ...order, code: await codeFor(newMobile()) })).toMatchObject(
    refusedAs('wrong'),
  );

  const withCode = { ...order, code: await codeFor(`+91 ${mobile}`) };
  const placed = await orderAsGuest(t, { ...withCode, key: 'a-key-of-enough-length' });
  expect(await t.call(t.owner, 'GET', `/api/orders/${placed.data.order._id}/confirmation`)).toMatchObject({
    data: { confirmed: true, confirmedBy: null },
  });
  expect(await orderAsGuest(t, { ...withCode, key: 'a-key-of-enough-length' })).toEqual(placed);
  expect(await orderAsGuest(t, withCode)).toMatchObject(refusedAs('wrong'));
});

test('one code places one of five orders sent at once', async () => {
  const mobile = newMobile();
  const code = await codeFor(mobile);
  const replies = await Promise.all([1, 2, 3, 4, 5].map(() => orderAsGuest(t, { mobile, code })));
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
});

test('an order that is refused for another reason keeps its code', async () => {
  const mobile = newMobile();
  const code = await codeFor(mobile);
  expect((await orderAsGuest(t, { mobile, code, grandTotal: 1 })).data.reason).toBe('price-changed');
  expect((await orderAsGuest(t, { mobile, code })).status).toBe(200);
});

test.each([
  [4, 200],
  [5, 409],
])('after %i wrong tries the right code gets %i', async (tries, status) => {
  const mobile = newMobile();
  const code = await codeFor(mobile);
  await Promise.all(Array.from({ length: tries }, () => orderAsGuest(t, { mobile, code: otherThan(code) })));
  expect((await orderAsGuest(t, { mobile, code })).status).toBe(status);
});

test('an expired code is refused', async () => {
  const mobile = newMobile();
  const code = await codeFor(mobile);
  await t.db.updateTable('one_time_codes').set({ expires_at: Date.now() }).execute();
  expect(await orderAsGuest(t, { mobile, code })).toMatchObject(refusedAs('wrong'));
});

test('an account gives a code once for each mobile', async () => {
  const shopper = await t.makePerson();
  const products = [line(await t.makeProduct())];
  expect(await placeOrder(t, shopper, products)).toMatchObject(refusedAs('needed'));
  const code = await codeFor(ADDRESS.mobile);
  expect((await t.call(shopper, 'POST', '/api/orders/place', { products, code })).status).toBe(200);
  expect((await placeOrder(t, shopper, products)).status).toBe(200);
  await t.call(shopper, 'POST', '/api/addresses/new', { ...ADDRESS, mobile: newMobile() });
  expect(await placeOrder(t, shopper, products)).toMatchObject(refusedAs('needed'));
});

test('a mobile gets three of ten codes asked for at once, and the shop sends no more than its limit', async () => {
  await gateway.save({ dailyCodes: 4 });
  const mobile = newMobile();
  const replies = await Promise.all(Array.from({ length: 10 }, () => askForCode(mobile)));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(7);
  expect([(await askForCode(newMobile())).status, (await askForCode(newMobile())).status]).toEqual([
    200, 503,
  ]);
  expect(await gateway.receive()).toHaveLength(4);
  expect((await t.call(t.owner, 'GET', '/api/message-gateway')).data).toMatchObject({
    sentToday: { codes: 4, messages: 0 },
    failure: { reason: "The day's limit of codes was reached" },
  });
});

test('no code goes abroad, or from a shop that asks for none', async () => {
  expect((await askForCode('+44 7700 900123')).status).toBe(400);
  await setCheckout(t, { guests: true });
  expect((await askForCode(newMobile())).status).toBe(409);
  expect(await gateway.receive()).toEqual([]);
});

test("a code that the gateway refuses is reported without the gateway's words, and does not work", async () => {
  gateway.answer = (response) => response.writeHead(401).end('No balance');
  const mobile = newMobile();
  expect(await askForCode(mobile)).toMatchObject({
    status: 503,
    msg: expect.stringMatching(/^The code cannot be sent/),
  });
  expect(await orderAsGuest(t, { mobile, code: await gateway.latestCode() })).toMatchObject(
    refusedAs('wrong'),
  );
});

test('a shop cannot ask for codes without a gateway', async () => {
  expect((await t.call(t.owner, 'DELETE', '/api/message-gateway')).status).toBe(409);
  await setCheckout(t, {});
  await t.call(t.owner, 'DELETE', '/api/message-gateway');
  expect(await setCheckout(t, { oneTimeCode: true })).toMatchObject({
    status: 400,
    data: { field: 'oneTimeCode' },
  });
});
