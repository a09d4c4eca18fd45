/** Each backup in released/ was written by a release, beside what its API answered. Never edit one: add another. */

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Order } from '@haat/shared-contracts/orders/order';
import { createApp } from '../../app/create-app';
import { openRuntime } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import { runHaat } from '../../testing/run-haat';
import { newTestDatabase } from '../../testing/test-database';
import { PASSWORD } from '../../testing/test-shop';

const FOLDER = path.join(__dirname, 'released');

test.each(['api-1.0'])('the shop stored by %s migrates, answers as it did, and trades on', async (name) => {
  const database = await newTestDatabase();
  const env = {
    HAAT_DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), 'haat-released-')),
    DATABASE_URL: database.url,
  };
  expect(await runHaat(env, 'restore', path.join(FOLDER, `${name}.tgz`))).toMatchObject({ code: 0 });
  const runtime = await openRuntime(readSettings({ ...env, HAAT_LOG: 'error' }));
  const app = await createApp(runtime);
  try {
    const login = await app.inject({
      method: 'POST',
      url: '/api/users/login',
      payload: { email: 'owner@example.in', password: PASSWORD },
    });
    const headers = { 'x-auth-token': login.json().token };
    const get = async (url: string) => (await app.inject({ url, headers })).json();
    const answered = JSON.parse(fs.readFileSync(path.join(FOLDER, `${name}.json`), 'utf8'));
    for (const [url, data] of Object.entries(answered))
      expect((await get(url)).data).toMatchObject(data as object);
    expect(await get(`/api/products?limit=1&sort=relevance&q=${encodeURIComponent('साड़ी')}`)).toMatchObject({
      total: 1,
    });
    expect(await get('/api/orders/all?limit=1')).toMatchObject({ total: 4 });

    const next = { 'Order Placed': 'Dispatched', Dispatched: 'Cancelled', Rejected: 'Delivered' };
    const open = answered['/api/orders/all'].filter(({ orderStatus }: Order) => orderStatus in next);
    for (const { _id, orderStatus } of open) {
      const payload = { orderStatus: next[orderStatus] };
      expect(
        (await app.inject({ method: 'POST', url: `/api/orders/${_id}`, headers, payload })).statusCode,
      ).toBe(200);
    }
    const { next: payload } = (await get('/api/documents/numbering')).data;
    await app.inject({ method: 'PUT', url: '/api/documents/numbering', headers, payload });
    expect((await get('/api/documents')).data).toHaveLength(2);
    expect(await runHaat(env, 'check')).toMatchObject({ code: 0 });
  } finally {
    await app.close();
    await runtime.db.destroy();
    await database.drop();
    fs.rmSync(env.HAAT_DATA_DIR, { recursive: true });
  }
});
