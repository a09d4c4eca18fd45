import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { checkoutLoad } from '../testing/checkout-load';
import { countByStatus, DATABASES, newFleet, type Fleet } from '../testing/fleet';
import { FULL } from '../testing/full';

const KILLS = FULL ? 50 : 4;
const MOMENTS_MS = fc.sample(fc.noBias(fc.integer({ min: 0, max: 250 })), { seed: 2026, numRuns: KILLS });

let fleet: Fleet;
afterEach(() => fleet?.remove());

test.each(DATABASES)(
  `on %s, ${KILLS} kills under checkout load lose no acknowledged order`,
  async (database) => {
    fleet = await newFleet(database);
    let [victim, survivor] = await Promise.all([fleet.serve(), fleet.serve()]);
    const load = await checkoutLoad(victim);

    for (const [turn, moment] of MOMENTS_MS.entries()) {
      // Every other kill takes both servers, so that no process is left with the database open.
      const both = turn % 2 === 1;
      await load.during([victim, survivor], async () => {
        await load.moreOrders(6);
        await pause(moment);
        await Promise.all([victim.signal('SIGKILL'), both && survivor.signal('SIGKILL')]);
      });
      const [next, successor, check] = await Promise.all([
        both ? fleet.serve() : survivor,
        fleet.serve(),
        fleet.run(['check']),
      ]);
      expect(check).toMatchObject({ code: 0 });
      await load.expectExactBooks(successor);
      [victim, survivor] = [next, successor];
    }

    // The kills did cut requests off, and no request was answered with an error.
    expect(Object.keys(countByStatus(load.failures))).toEqual(['0']);
    if (FULL) {
      const figures = `${load.acknowledged.size} orders kept, ${load.failures.length} of them sent again`;
      process.stdout.write(`${database}: ${KILLS} kills, ${figures}\n`);
    }
  },
  KILLS * 30_000,
);
