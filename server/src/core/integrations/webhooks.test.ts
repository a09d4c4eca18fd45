import { WEBHOOK_EVENTS } from '@haat/shared-contracts/integrations/names';
import { Webhook } from 'standardwebhooks';
import { ownServers, until } from '../../testing/own-server';
import { editProduct, line, placeOrder, setStatus } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';
import { sendDueMessages } from './send-webhook';
import { startWebhookWorker } from './webhook-worker';

const t = testShop();
const startServer = ownServers();
const log = async () => (await t.call(t.owner, 'GET', '/api/webhooks/deliveries')).data;

afterEach(async () => {
  for (const { _id } of (await t.call(t.owner, 'GET', '/api/webhooks')).data)
    await t.call(t.owner, 'DELETE', `/api/webhooks/${_id}`);
});

async function webhook(
  events: string[],
  answer: Parameters<typeof startServer>[0] = (response) => response.end(),
) {
  const { url, received } = await startServer(answer);
  const { data } = await t.call(t.owner, 'POST', '/api/webhooks', { url, events });
  const row = await t.db
    .selectFrom('webhooks')
    .selectAll()
    .where('id', '=', data._id)
    .executeTakeFirstOrThrow();
  return {
    received,
    secret: data.secret,
    sendDue: () => sendDueMessages(t.db, row, new AbortController().signal),
  };
}

test("each event arrives with a signature that the standard's own library accepts, and with nothing personal", async () => {
  const { received, secret, sendDue } = await webhook(Object.keys(WEBHOOK_EVENTS));
  const [buyer, product] = [await t.makePerson(), await t.makeProduct()];
  const { data: order } = await placeOrder(t, buyer, [line(product)]);
  await setStatus(t, order, 'Delivered');
  await t.call(t.owner, 'DELETE', `/api/users/${buyer._id}`);
  await sendDue();

  const timestamp = expect.stringMatching(/^\d{4}-.*Z$/);
  expect(received.map(({ body, headers }) => new Webhook(secret).verify(body, headers))).toEqual([
    { type: 'product.changed', timestamp, data: { productIds: [product._id] } },
    { type: 'stock.changed', timestamp, data: { productIds: [product._id] } },
    {
      type: 'order.placed',
      timestamp,
      data: { orderId: order._id, orderStatus: 'Order Placed', grandTotal: 838.95 },
    },
    {
      type: 'order.status-changed',
      timestamp,
      data: { orderId: order._id, orderStatus: 'Delivered', grandTotal: 838.95 },
    },
    { type: 'user.deleted', timestamp, data: { userId: buyer._id } },
  ]);
});

test("a change to an order's items, address, tracking or returns sends order.changed", async () => {
  const { received, sendDue } = await webhook(['order.changed']);
  const product = await t.makeProduct();
  const { data: order } = await placeOrder(t, await t.makePerson(), [line(product)]);
  const url = `/api/orders/${order._id}`;
  await t.call(t.owner, 'PUT', `${url}/lines`, { products: [line(product, 2)] });
  await t.call(t.owner, 'PUT', `${url}/address`, { ...order.shippingAddress, flat: '2B' });
  await t.call(t.owner, 'POST', url, { orderStatus: 'Delivered', trackingNumber: 'X1' });
  const lines = [{ variant: order.products[0].variant, count: 1 }];
  await t.call(t.owner, 'POST', `${url}/returns`, { lines, restock: true });
  await sendDue();
  expect(received.map(({ body }) => JSON.parse(body).data)).toEqual(Array(4).fill({ orderId: order._id }));
});

test('a refused order, and an event that was not asked for, send nothing', async () => {
  await webhook(['order.placed', 'stock.changed']);
  const product = await t.makeProduct({ quantity: 1 });
  await placeOrder(t, await t.makePerson(), [line(product, 2)]);
  await editProduct(t, product, { price: 5 });
  expect(await log()).toEqual([]);
  await editProduct(t, product, { quantity: 5 });
  expect(await log()).toMatchObject([{ event: 'stock.changed', state: 'waiting' }]);
});

test('a message is tried ten times over three days under one id, and Resend sends it again', async () => {
  let status = 500;
  const { received, sendDue } = await webhook(['product.changed'], (response) =>
    response.writeHead(status).end(),
  );
  await t.makeProduct();
  const start = Date.now();
  const clock = jest.spyOn(Date, 'now');
  for (let [message] = await log(); message.state === 'waiting'; [message] = await log()) {
    clock.mockReturnValue(Date.parse(message.nextTryAt));
    await sendDue();
  }
  expect(Math.floor((Date.now() - start) / 86_400_000)).toBe(3);
  const [message] = await log();
  expect(message).toMatchObject({ state: 'failed', tries: 10, outcome: 'HTTP 500' });

  status = 204;
  await t.call(t.owner, 'POST', `/api/webhooks/deliveries/${message._id}/resend`);
  await Promise.all([sendDue(), sendDue()]);
  expect(await log()).toMatchObject([{ state: 'delivered', tries: 11 }]);
  expect(received.map(({ headers }) => headers['webhook-id'])).toEqual(Array(11).fill(message._id));
});

test('a receiver that hangs holds up neither an order nor another webhook, and a stop leaves its message due', async () => {
  const [hung, quick] = [await webhook(['order.placed'], () => undefined), await webhook(['order.placed'])];
  const [buyer, product, onError] = [await t.makePerson(), await t.makeProduct(), jest.fn()];
  const stop = startWebhookWorker(t.db, onError);
  await placeOrder(t, buyer, [line(product)]);
  await until(() => hung.received.length === 1);
  expect((await placeOrder(t, buyer, [line(product)])).status).toBe(200);
  await until(() => quick.received.length === 2);
  await stop();
  expect(hung.received).toHaveLength(1);
  expect((await log()).filter(({ state }) => state === 'waiting').slice(-1)).toMatchObject([{ tries: 0 }]);
  expect(onError).not.toHaveBeenCalled();
});
