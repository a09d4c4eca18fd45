import { once } from 'node:events';
import net, { type AddressInfo } from 'node:net';
import { sql } from 'kysely';
import { createApp } from '../../app/create-app';
import { testShop } from '../../testing/test-shop';
import { openRuntimeToServe } from '../runtime/runtime';
import { readSettings } from '../runtime/settings';
import { REQUEST_TIMEOUTS, type Timeouts } from './timeouts';

describe('a server on PostgreSQL', () => {
  const t = testShop();
  const cleanUps: (() => unknown)[] = [];

  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  });

  async function serverWith(timeouts: Partial<Timeouts>, url = new URL(String(t.env.DATABASE_URL))) {
    const settings = readSettings({ ...t.env, DATABASE_URL: url.href, HAAT_LOG: 'off' });
    const runtime = await openRuntimeToServe(settings, { ...REQUEST_TIMEOUTS, ...timeouts });
    const app = await createApp(runtime);
    cleanUps.push(() => app.close().then(() => runtime.db.destroy()));
    async function order({ token }: { token: string }, product: string) {
      const payload = { products: [{ product, count: 1 }] };
      const headers = { 'x-auth-token': token };
      return (await app.inject({ method: 'POST', url: '/api/orders/place', payload, headers })).statusCode;
    }
    return { runtime, app, order };
  }

  /** Locks the products in another process's transaction, and returns what ends it. */
  async function hold(...ids: string[]) {
    const trx = await t.db.startTransaction().execute();
    await t.runtime.dialect.lockRows(trx, 'products', ids);
    const release = () => trx.isRolledBack || trx.rollback().execute();
    cleanUps.push(release);
    return release;
  }

  async function untilWaiting(count: number, { rows } = { rows: [] as unknown[] }) {
    while (rows.length < count) {
      ({ rows } = await sql`select 1 from pg_stat_activity, pg_locks as held
        where held.relation = 'products'::regclass and held.mode = 'RowShareLock'
        and held.pid = pg_stat_activity.pid and wait_event_type = 'Lock'`.execute(t.db));
    }
  }

  const several = <T>(count: number, make: () => Promise<T>) =>
    Promise.all(Array.from({ length: count }, make));

  test('sells other products while a crowd waits for a locked one, and then serves the crowd', async () => {
    const { order } = await serverWith({ lock: 60_000, statement: 60_000 });
    const [wanted, other] = [await t.makeProduct({ quantity: 50 }), await t.makeProduct()];
    const buyers = await several(15, () => t.makePerson());
    const release = await hold(wanted._id);
    const crowd = Promise.all(buyers.map((buyer) => order(buyer, wanted._id)));
    await untilWaiting(1);
    expect(await order(t.owner, other._id)).toBe(200);
    await release();
    expect(await crowd).toEqual(Array(15).fill(200));
  });

  test('serves listings while every transaction waits for a lock', async () => {
    const { app, order } = await serverWith({ lock: 60_000, statement: 60_000 });
    const ids = (await several(12, () => t.makeProduct())).map(({ _id }) => _id);
    const buyers = await several(12, () => t.makePerson());
    const release = await hold(...ids);
    const crowd = Promise.all(buyers.map((buyer, index) => order(buyer, ids[index])));
    await untilWaiting(6);
    expect((await app.inject('/api/products')).statusCode).toBe(200);
    await release();
    expect(await crowd).toEqual(Array(12).fill(200));
  });

  test('answers 503 to all who wait for a lock that is not freed, and takes no stock', async () => {
    const { order } = await serverWith({ lock: 200 });
    const { _id } = await t.makeProduct({ quantity: 10 });
    await hold(_id);
    expect(await several(12, () => order(t.owner, _id))).toEqual(Array(12).fill(503));
    expect((await t.call(null, 'GET', `/api/products/${_id}`)).data.quantity).toBe(10);
  });

  test('loses its locks and its writes when it freezes in a transaction', async () => {
    const [frozen, healthy] = [await serverWith({ idle: 200 }), await serverWith({})];
    const { _id } = await t.makeProduct();
    const work = frozen.runtime.db.transaction().execute(async (trx) => {
      await trx.updateTable('products').set({ title: 'Lost' }).where('id', '=', _id).execute();
      expect(await healthy.order(t.owner, _id)).toBe(200);
    });
    await expect(work).rejects.toThrow(/connection error/);
    expect((await t.call(null, 'GET', `/api/products/${_id}`)).data.title).toBe('Kettle');
  });

  test('keeps a connection through a quiet minute', async () => {
    const { runtime } = await serverWith({});
    const backend = () =>
      runtime.db.transaction().execute(async (trx) => (await sql`select pg_backend_pid()`.execute(trx)).rows);
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
    cleanUps.push(() => jest.useRealTimers());
    const first = await backend();
    jest.advanceTimersByTime(60_000);
    expect(await backend()).toEqual(first);
  });

  test('answers 503 while the database is stalled, and recovers', async () => {
    const url = new URL(String(t.env.DATABASE_URL));
    const { hostname, port } = url;
    let stalled = false;
    const relay = net.createServer((client) => {
      const database = net.connect(Number(port || 5432), hostname);
      client.on('data', (data) => stalled || database.write(data)).on('close', () => database.destroy());
      database.on('error', () => client.destroy()).pipe(client.on('error', () => database.destroy()));
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    cleanUps.push(() => relay.close());
    url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
    const { runtime, app } = await serverWith({ statement: 1_500, silence: 500 }, url);

    const work = runtime.db.transaction().execute(async (trx) => {
      stalled = true;
      const health = app.inject('/healthz').then(({ statusCode }) => statusCode);
      await sql`select 1`.execute(trx).finally(async () => expect(await health).toBe(503));
    });
    await expect(work).rejects.toThrow('Connection terminated');
    stalled = false;
    expect((await app.inject('/healthz')).statusCode).toBe(200);
    expect((await runtime.db.transaction().execute((trx) => sql`select 1`.execute(trx))).rows).toHaveLength(
      1,
    );
  });

  test("leaves commands and a release's upload more time, and keeps the operator's own limit", async () => {
    const read = sql`select current_setting('statement_timeout') as statement,
      current_setting('idle_in_transaction_session_timeout') as idle`;
    const url = new URL(String(t.env.DATABASE_URL));
    url.searchParams.set('statement_timeout', '40000');
    const [{ runtime }, tuned] = [await serverWith({}), await serverWith({}, url)];
    const pausing = await runtime.db.transaction().execute(async (trx) => {
      await runtime.dialect.allowPauses(trx);
      return read.execute(trx);
    });
    const others = await Promise.all(
      [runtime, t.runtime, tuned.runtime].map(({ db }) =>
        db.transaction().execute((trx) => read.execute(trx)),
      ),
    );
    expect([pausing, ...others].flatMap(({ rows }) => rows)).toEqual([
      { statement: '15s', idle: '10min' },
      { statement: '15s', idle: '10s' },
      { statement: '30min', idle: '10min' },
      { statement: '40s', idle: '10s' },
    ]);
  });
});
