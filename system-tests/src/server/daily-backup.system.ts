import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { ShopHealth } from '@haat/shared-contracts/dashboard/shop-health';
import type { Order } from '@haat/shared-contracts/orders/order';
import { checkoutLoad } from '../testing/checkout-load';
import { DATABASES, newFleet, OWNER, type Fleet } from '../testing/fleet';
import { newBucketFolder } from '../testing/services';

/** Sets a process's clock two days back, so that the shop which it creates is due for a backup. */
const TWO_DAYS_AGO = '--import data:text/javascript,{const{now}=Date;Date.now=()=>now()-2*864e5}';

const fleets: Fleet[] = [];
afterEach(() => Promise.all(fleets.splice(0).map((fleet) => fleet.remove())));

async function open(...args: Parameters<typeof newFleet>) {
  const fleet = await newFleet(...args);
  fleets.push(fleet);
  return fleet;
}

test.each([
  ['SQLite', 'the data folder'],
  ['PostgreSQL', 'S3'],
] as const)(
  'on %s, one of two servers makes a backup to %s under checkout load, and it restores on both databases',
  async (database, place) => {
    const store = place === 'S3' ? newBucketFolder(`daily_${randomBytes(6).toString('hex')}`) : {};
    const fleet = await open(database, store);
    await (await fleet.serve({ NODE_OPTIONS: TWO_DAYS_AGO, HAAT_BACKUPS: 'off' })).signal('SIGTERM');

    const till = await fleet.serve({ HAAT_BACKUPS: 'off' });
    const [owner, load] = [await till.logIn(OWNER), await checkoutLoad(till)];
    let placedBefore: string[] = [];
    await load.during([till], async () => {
      await load.moreOrders(20);
      placedBefore = [...load.acknowledged];
      const servers = await Promise.all([fleet.serve(), fleet.serve()]);
      for (;;) {
        const { backup } = await servers[0].call<ShopHealth>(owner, 'GET', '/api/dashboard/health');
        expect(backup.failure).toBeNull();
        if (backup.lastAt) break;
        await pause(200);
      }
      await load.moreOrders(20);
      await Promise.all(servers.map((server) => server.signal('SIGTERM')));
    });
    expect(load.failures).toEqual([]);
    await load.expectExactBooks(till);
    await till.signal('SIGTERM');

    const listed = (await fleet.run(['backups'])).stdout;
    expect(listed).toMatch(/^haat-[\d-]+\.tgz {2}[\d.]+ MB\n$/);
    const [name = ''] = listed.split(' ');
    for (const target of DATABASES) {
      const fresh = await open(target, store);
      const source = place === 'S3' ? name : path.join(fleet.dataDir, 'backups', name);
      expect(await fresh.run(['restore', source])).toMatchObject({ code: 0 });
      expect(await fresh.run(['check'])).toMatchObject({ code: 0, stdout: 'The shop is sound.\n' });
      const server = await fresh.serve();
      const restored = await server.call<Order[]>(await server.logIn(OWNER), 'GET', '/api/orders/all');
      const ids = new Set(restored.map(({ _id }) => _id));
      expect(placedBefore.filter((id) => !ids.has(id))).toEqual([]);
      expect([...ids].filter((id) => !load.acknowledged.has(id))).toEqual([]);
      // The load went on after the backup's moment.
      expect(ids.size).toBeLessThan(load.acknowledged.size);
      await server.signal('SIGTERM');
    }
  },
  300_000,
);
