import { orderReference } from '@haat/shared-contracts/orders/reference';
import { startOutboxWorker } from '../../../core/mail/outbox-worker';
import { newMobile, orderAsGuest, setCheckout } from '../../../testing/guest-shopping';
import { collectMail, PUBLIC_URL } from '../../../testing/mailbox';
import { mockGateway } from '../../../testing/mock-gateway';
import { line, placeOrder, setStatus } from '../../../testing/shopping';
import { testShop } from '../../../testing/test-shop';
import { tellBuyer } from './tell-buyer';

const t = testShop();
const gateway = mockGateway(t);

const texts = async () => (await gateway.messages()).map(({ text }) => text);
const waiting = () => t.db.selectFrom('outbox').selectAll().where('channel', '=', 'mobile').execute();
const makeDue = () => t.db.updateTable('outbox').set({ due_at: 0 }).execute();
const track = (id: string, trackingNumber: string) =>
  t.call(t.owner, 'PUT', `/api/orders/${id}/tracking`, { courier: 'Post', trackingNumber });

beforeAll(() => setCheckout(t, { guests: true }));

test('a guest hears of the order, its dispatch and its tracking, each with the signed link', async () => {
  const { order, key } = (await orderAsGuest(t, { mobile: '9000000001' })).data;
  const [start, link] = [
    `Haat: Order ${orderReference(order._id)}`,
    `${PUBLIC_URL}/track/${order._id}#${key}`,
  ];
  expect(await gateway.messages()).toEqual([
    { to: '919000000001', text: `${start} is placed. Pay Rs 838.95 on delivery. View or cancel: ${link}` },
  ]);
  await setStatus(t, order, 'Dispatched');
  expect(await texts()).toEqual([`${start} is on its way. Please keep Rs 838.95 ready. ${link}`]);
  await track(order._id, 'EE1');
  await track(order._id, 'EE1');
  expect(await texts()).toEqual([`${start} is on its way, Post EE1. Please keep Rs 838.95 ready. ${link}`]);
  await setStatus(t, order, 'Delivered');
  expect(await texts()).toEqual([]);
});

test("a dispatch with its tracking is one message, and an account's link needs its login", async () => {
  const { data } = await placeOrder(t, await t.makePerson(), [line(await t.makeProduct())]);
  await gateway.receive();
  await t.call(t.owner, 'POST', `/api/orders/${data._id}`, {
    orderStatus: 'Dispatched',
    trackingNumber: 'EE2',
  });
  expect(await texts()).toEqual([expect.stringMatching(new RegExp(`EE2.*/orders/view/${data._id}$`))]);
});

test('news goes by mail and to the mobile', async () => {
  const { order } = (await orderAsGuest(t, { email: 'guest@mail.example' })).data;
  await Promise.all([gateway.receive(), collectMail(t)]);
  const news = {
    subject: 'Your return is approved',
    paragraphs: ['Keep it packed.'],
    line: 'Return approved.',
  };
  await t.db.transaction().execute((trx) => tellBuyer(trx, order, news));
  expect(await texts()).toEqual([expect.stringMatching(/^Haat: Return approved\. https/)]);
  expect(await collectMail(t)).toMatchObject([
    { subject: news.subject, text: expect.stringContaining('Keep it packed.') },
  ]);
});

describe("a shopper's text stays one value", () => {
  const name = 'आ","to":"1&to=1#\\{{secret}}\nx';
  const messages = { placed: { text: 'Hi {{name}}', template: 'T 1' } };
  const expected = [
    ['to', '9000000002'],
    ['text', `Hi ${name.replace('\n', ' ')}`],
    ['id', 'T 1'],
  ];
  const fields = 'to={{mobile}}&text={{text}}&id={{template}}';

  test.each([
    [
      'json',
      { body: '{"to":"{{mobile}}","text":"{{text}}","id":"{{template}}"}' },
      ({ body }) => Object.entries(JSON.parse(body)),
    ],
    ['form', { body: fields.replaceAll('&', '\r\n') }, ({ body }) => [...new URLSearchParams(body)]],
    ['get', { body: '' }, ({ url }) => [...new URL(url, PUBLIC_URL).searchParams]],
  ])('in a %s request', async (format, request, read) => {
    await gateway.save({ format, messages, url: `${gateway.origin}/?${fields}`, ...request });
    await orderAsGuest(t, { name, mobile: '9000000002' });
    expect((await gateway.receive()).map(read)).toEqual([expected]);
  });
});

test('a message waits while the gateway is down, is then sent once, and is counted once', async () => {
  gateway.answer = (response) => response.writeHead(503).end();
  const { key } = (await orderAsGuest(t)).data;
  expect(await gateway.receive()).toHaveLength(1);
  expect(await waiting()).toMatchObject([{ refusals: 1 }]);
  expect(gateway.warnings).toEqual([expect.stringContaining('HTTP 503')]);
  expect(gateway.warnings.join()).not.toContain(key);

  gateway.answer = (response) => response.end();
  await makeDue();
  expect(await gateway.receive()).toHaveLength(1);
  expect(await waiting()).toEqual([]);
  expect((await t.call(t.owner, 'GET', '/api/message-gateway')).data.sentToday.messages).toBe(1);
});

test.each([
  ['was refused', (response) => response.writeHead(400).end()],
  ['may have been sent', (response) => response.destroy()],
])('a message that %s is not repeated', async (_what, answer) => {
  gateway.answer = answer;
  await orderAsGuest(t);
  expect(await gateway.receive()).toHaveLength(1);
  expect(await waiting()).toEqual([]);
});

test('nothing is sent for an order cancelled meanwhile, an empty text, or a shop with no gateway', async () => {
  await setStatus(t, (await orderAsGuest(t)).data.order, 'Cancelled');
  expect(await gateway.receive()).toEqual([]);
  await gateway.save({ messages: { placed: { text: '' } } });
  await orderAsGuest(t);
  await t.call(t.owner, 'DELETE', '/api/message-gateway');
  await orderAsGuest(t);
  expect(await waiting()).toEqual([]);
});

test("a mobile gets 12 messages a day, and the shop sends no more than its day's limit", async () => {
  await gateway.save({ dailyMessages: 13 });
  const [mobile, products] = [newMobile(), [line(await t.makeProduct({ quantity: 20 }))]];
  for (let n = 0; n < 13; n++) await orderAsGuest(t, { mobile, products });
  expect(await gateway.receive()).toHaveLength(12);
  for (let n = 0; n < 2; n++) await orderAsGuest(t, { products });
  expect(await gateway.receive()).toHaveLength(1);
});

test("the outbox's worker sends messages", async () => {
  const arrived = new Promise(
    (resolve) => (gateway.answer = (response, { body }) => resolve(response.end() && body)),
  );
  const stop = startOutboxWorker(t.runtime, PUBLIC_URL, () => undefined);
  await orderAsGuest(t);
  expect(await arrived.finally(stop)).toContain('is placed');
});

test('a deleted buyer gets no more messages', async () => {
  const { order } = (await orderAsGuest(t)).data;
  await t.call(t.owner, 'DELETE', `/api/users/${order.orderBy._id}`);
  expect((await setStatus(t, order, 'Dispatched')).status).toBe(200);
  expect(await texts()).toEqual([]);
  expect(await waiting()).toEqual([]);
});
