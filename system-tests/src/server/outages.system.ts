import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Client } from 'pg';
import { checkoutLoad, until } from '../testing/checkout-load';
import { newFleet, OWNER, times, type Fleet, type Server } from '../testing/fleet';
import { FULL } from '../testing/full';
import { ownPostgres } from '../testing/own-postgres';

const cleanUps: (() => unknown)[] = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function twoServers(env: NodeJS.ProcessEnv) {
  const fleet = await newFleet('SQLite', { HAAT_LOG: 'info', ...env });
  cleanUps.push(() => fleet.remove());
  return { fleet, servers: await Promise.all([fleet.serve(), fleet.serve()]) };
}

/** Under checkout load, the outage gives only 503s, and the same processes then trade on with exact books. */
async function expectRecovery(
  { fleet, servers }: { fleet: Fleet; servers: [Server, Server] },
  outage: { begin: () => unknown; meanwhile: () => Promise<void>; end: () => unknown },
) {
  const load = await checkoutLoad(servers[0]);
  await load.during(servers, async () => {
    await load.moreOrders(10);
    await outage.begin();
    await until(() => load.failures.length >= 30);
    await outage.meanwhile();
    await outage.end();
    await load.moreOrders(20);
  });
  expect(new Set(load.failures.map(({ status, retryAfter }) => `${status} ${retryAfter}`))).toEqual(
    new Set(['503 5']),
  );
  for (const server of servers) {
    await load.expectExactBooks(server);
    expect((await server.logIn(OWNER)).token).toBeTruthy();
  }
  expect(await fleet.run(['check'])).toMatchObject({ code: 0 });
}

test.each([
  ['a restart', 'fast'],
  ['a crash', 'immediate'],
])('%s of PostgreSQL gives 503s, then recovery', async (_name, mode) => {
  const postgres = await ownPostgres();
  cleanUps.push(() => postgres.remove());
  const shop = await twoServers({ DATABASE_URL: postgres.url });
  await expectRecovery(shop, {
    begin: () => postgres.stop(mode),
    async meanwhile() {
      for (const server of shop.servers)
        expect((await server.send(null, 'GET', '/healthz')).status).toBe(503);
    },
    end: () => postgres.start(),
  });
});

test('a process that freezes mid-order costs the other only that product, and only until its lock is freed', async () => {
  const postgres = await ownPostgres();
  cleanUps.push(() => postgres.remove());
  const { fleet, servers } = await twoServers({ DATABASE_URL: postgres.url });
  const [frozen, healthy] = servers;
  const [wanted, other] = [await healthy.makeProduct({ quantity: 50 }), await healthy.makeProduct()];
  const [first, buyer] = [await healthy.makeShopper(), await healthy.makeShopper()];
  const crowd = await times(15, () => healthy.makeShopper());

  // Holding the product for a moment stops the order where it can be frozen.
  const database = new Client(postgres.url);
  await database.connect();
  cleanUps.push(() => database.end());
  await database.query('begin');
  await database.query('select 1 from products where id = $1 for update', [wanted._id]);
  const interrupted = frozen.order(first, wanted._id, 'first');
  await until(async () => (await database.query('select 1 from pg_locks where not granted')).rowCount === 1);
  process.kill(frozen.pid, 'SIGSTOP');
  await database.query('commit');

  const waiting = Promise.all(crowd.map((shopper) => healthy.order(shopper, wanted._id, 'crowd')));
  expect((await fetch(healthy.url)).status).toBe(200);
  expect((await healthy.order(buyer, other._id, 'other')).status).toBe(200);
  expect((await waiting).filter(({ status }) => status !== 200 && status !== 503)).toEqual([]);
  await until(async () => (await healthy.order(buyer, wanted._id, 'later')).status === 200);

  process.kill(frozen.pid, 'SIGCONT');
  expect((await interrupted).status).toBe(503);
  expect((await frozen.order(first, wanted._id, 'first')).status).toBe(200);
  expect(await fleet.run(['check'])).toMatchObject({ code: 0 });
});

async function expectBrowsing([server]: [Server, Server]) {
  expect((await server.send(null, 'GET', '/api/products?limit=1')).data).toHaveLength(1);
}

test('a disk that takes no more writes gives 503s while browsing goes on, then recovery', async () => {
  const shop = await twoServers({});
  // A file-size limit needs no privilege, and the kernel refuses the writes as it does on a full disk.
  const limitFiles = (size: string) => {
    for (const { pid } of shop.servers) execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${size}:`]);
  };
  await expectRecovery(shop, {
    begin: () => limitFiles('0'),
    meanwhile: () => expectBrowsing(shop.servers),
    end: () => limitFiles('unlimited'),
  });
});

// Mounting needs root.
if (FULL) {
  test('a file system that is really full gives 503s while browsing goes on, then recovery', async () => {
    const disk = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-disk-'));
    cleanUps.push(() => fs.rmdirSync(disk));
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', disk]);
    cleanUps.push(() => execFileSync('umount', [disk]));
    const shop = await twoServers({ HAAT_DATA_DIR: disk });
    const filler = path.join(disk, 'filler');
    await expectRecovery(shop, {
      begin: () => expect(() => fs.writeFileSync(filler, Buffer.alloc(32 * 1024 * 1024))).toThrow('ENOSPC'),
      meanwhile: () => expectBrowsing(shop.servers),
      end: () => fs.rmSync(filler),
    });
    expect(shop.servers[0].output.stderr).toContain('"outage":"disk-full"');
  });
}
