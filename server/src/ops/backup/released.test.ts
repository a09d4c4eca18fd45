/**
 * released/ holds a shop as an earlier Haat stored it: its data folder, its backup, and its API's replies.
 * Never edit these files. For a new format, add another set.
 *
 * format-1 was made in a checkout of bd33fe6, through its API and `openInvoicingShop`, and then packed with `tar` and
 * `haat backup`. It has a seller with a GSTIN, variants, a picture, a cart, a wishlist, orders in every status,
 * invoices whose CGST has an odd paisa, a held invoice, a return, a blocked buyer whose address is invalid today, queued
 * mail, sessions and a deploy token. One delivered order had its invoice deleted, like an order from `haat seed`.
 */

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { InjectOptions } from 'fastify';
import { mobileKeyOf } from '@haat/shared-contracts/text/digits';
import { createApp } from '../../app/create-app';
import { countOf } from '../../platform/database/count';
import { openRuntime } from '../../platform/runtime/runtime';
import { readSettings, type Environment } from '../../platform/runtime/settings';
import { runHaat } from '../../testing/run-haat';
import { newTestDatabase } from '../../testing/test-database';
import { ADDRESS, PASSWORD } from '../../testing/test-shop';

const FIXTURE = path.join(__dirname, 'released', 'format-1');
const stored = JSON.parse(fs.readFileSync(`${FIXTURE}.json`, 'utf8'));
// A cart line now carries only a summary of its product.
for (const line of stored.replies.buyer['/api/carts/me'].products) {
  const { _id, title, price, quantity } = line.product;
  line.product = { _id, title, price, quantity };
}
const cleanUps: (() => unknown)[] = [];
let dataDir: string;

beforeEach(() => {
  dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-released-'));
  cleanUps.push(() => fs.rmSync(dataDir, { recursive: true }));
  // Keeps the stored sessions from expiring, and the financial year from ending.
  const clock = jest.spyOn(Date, 'now').mockReturnValue(stored.madeAt + 60_000);
  cleanUps.push(() => clock.mockRestore());
});

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function openShop(env: Environment) {
  const runtime = await openRuntime(readSettings({ ...env, HAAT_LOG: 'error' }));
  const app = await createApp(runtime);
  cleanUps.push(
    () => runtime.db.destroy(),
    () => app.close(),
  );
  const tokens: Record<string, string> = {};
  async function send(who: string, method: InjectOptions['method'], url: string, payload?: object) {
    const reply = await app.inject({ method, url, payload, headers: { 'x-auth-token': tokens[who] ?? '' } });
    if (reply.statusCode >= 400) throw new Error(`${url}: ${reply.json().msg}`);
    return reply;
  }
  const get = async (who: string, url: string) => (await send(who, 'GET', url)).json().data;
  return { env, app, db: runtime.db, tokens, send, get };
}

type OpenShop = Awaited<ReturnType<typeof openShop>>;

async function expectSameReplies({ env, app, db, send, get }: OpenShop) {
  for (const [who, replies] of Object.entries<object>(stored.replies)) {
    for (const [url, data] of Object.entries(replies)) {
      expect({ url, data: await get(who, url) }).toMatchObject({ url, data });
    }
  }
  const [{ _id: productId, handle }] = await get('buyer', '/api/products');
  expect(handle).toMatch(/^\p{L}/u);
  expect((await get('buyer', `/api/handles/${encodeURIComponent(handle)}`))._id).toBe(productId);
  expect((await send('buyer', 'GET', stored.picture)).headers['content-type']).toBe('image/webp');
  const headers = { authorization: `Bearer ${stored.deployToken}` };
  expect((await app.inject({ url: '/api/releases', headers })).statusCode).toBe(200);
  const [{ orderId, _id }] = stored.replies.owner['/api/documents'].slice(-1);
  expect((await send('buyer', 'GET', `/api/orders/${orderId}/documents/${_id}`)).body).toMatch(/^%PDF/);
  const orders = await db.selectFrom('orders').select(['mobile_key', 'shipping_address']).execute();
  expect(orders.map((order) => order.mobile_key)).toEqual(
    orders.map((order) => mobileKeyOf(JSON.parse(order.shipping_address).mobile)),
  );
  expect(await runHaat(env, 'check')).toMatchObject({ code: 0 });
}

async function expectToTradeOn({ env, send, get }: OpenShop) {
  const numbersOf = async (orderId: string) =>
    (await get('owner', `/api/orders/${orderId}/documents`)).documents.map(({ number }) => number);
  const post = (url: string, body: object) => send('owner', 'POST', `/api/orders/${url}`, body);

  await post(`${stored.uninvoicedOrderId}/invoice`, {});
  await post(`${stored.heldOrderId}/invoice`, { hsns: [{ position: 0, hsn: '4602' }] });
  expect(await numbersOf(stored.uninvoicedOrderId)).toEqual(['INV-2627-000006']);
  expect(await numbersOf(stored.heldOrderId)).toEqual(['INV-2627-000007']);

  const products = (await get('buyer', '/api/carts/me')).products.map(({ product, variant, count }) => ({
    product: product._id,
    variant,
    count,
  }));
  await send('blocked', 'POST', '/api/addresses/new', ADDRESS);
  await expect(send('blocked', 'POST', '/api/orders/place', { products })).rejects.toThrow(
    'cannot take this order',
  );
  await send('buyer', 'POST', '/api/addresses/new', { ...ADDRESS, mobile: '9000000001' });
  await send('buyer', 'POST', '/api/orders/place', { products });

  for (const {
    _id,
    orderStatus,
    products: [first],
  } of await get('owner', '/api/orders/all')) {
    if (orderStatus === 'Dispatched') await post(_id, { orderStatus: 'Cancelled' });
    else if (orderStatus !== 'Delivered') await post(_id, { orderStatus: 'Delivered' });
    else
      await post(`${_id}/returns`, {
        lines: [{ variant: first.variant, count: first.count - 1 }],
        restock: true,
      });
  }
  expect(await get('owner', '/api/documents/held')).toEqual([]);
  expect(await runHaat(env, 'check')).toMatchObject({ code: 0 });
}

test('an earlier data folder opens whole, with its sessions and mail, and trades on', async () => {
  execFileSync('tar', ['-xzf', `${FIXTURE}-data.tgz`, '-C', dataDir]);
  const shop = await openShop({ HAAT_DATA_DIR: dataDir });
  for (const who of Object.keys(stored.people)) shop.tokens[who] = stored.people[who].token;

  expect(await countOf(shop.db.selectFrom('outbox'))).toBe(stored.queuedMail);
  await expectSameReplies(shop);
  await expectToTradeOn(shop);
});

test('an earlier backup restores whole, and trades on once its numbers are confirmed', async () => {
  const database = await newTestDatabase();
  cleanUps.push(database.drop);
  const env = { HAAT_DATA_DIR: dataDir, DATABASE_URL: database.url };
  expect(await runHaat(env, 'restore', `${FIXTURE}-backup.tgz`)).toMatchObject({ code: 0 });
  const shop = await openShop(env);
  for (const who of Object.keys(stored.people)) {
    const login = { email: stored.people[who].email, password: PASSWORD };
    shop.tokens[who] = (await shop.send(who, 'POST', '/api/users/login', login)).json().token;
  }

  await expectSameReplies(shop);
  const { next } = await shop.get('owner', '/api/documents/numbering');
  await shop.send('owner', 'PUT', '/api/documents/numbering', next);
  await expectToTradeOn(shop);
});
