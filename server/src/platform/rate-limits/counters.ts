import { LRUCache } from 'lru-cache';
import type { Db } from '../database/tables';

/** A window opens with its first use, and allows `max` uses. */
export interface Allowance {
  key: string;
  max: number;
  windowMs: number;
}

export interface Use {
  granted: boolean;
  resetsAt: number;
}

export interface Counters {
  take(allowance: Allowance): Promise<Use>;
  /** Does nothing once the window that the use was taken from has ended. */
  giveBack(key: string, use: Use): Promise<void>;
}

const SWEEP_EVERY_MS = 60_000;
const MAX_IN_MEMORY = 100_000;

/** Shared by every process. One statement both checks and counts, so parallel requests cannot slip past. */
export function sharedCounters(db: Db): Counters {
  let sweptAt = 0;

  async function sweep(now: number): Promise<void> {
    if (now - sweptAt < SWEEP_EVERY_MS) return;
    sweptAt = now;
    await db.deleteFrom('rate_limits').where('resets_at', '<=', now).execute();
  }

  return {
    async take({ key, max, windowMs }) {
      const now = Date.now();
      const open = await db
        .selectFrom('rate_limits')
        .selectAll()
        .where('key', '=', key)
        .where('resets_at', '>', now)
        .executeTakeFirst();
      // A flood of refused requests costs no writes.
      if (open && open.used >= max) return { granted: false, resetsAt: open.resets_at };
      await sweep(now);
      const fresh = now + windowMs;
      const taken = await db
        .insertInto('rate_limits')
        .values({ key, used: 1, resets_at: fresh })
        .onConflict((conflict) =>
          conflict
            .column('key')
            .doUpdateSet((eb) => {
              const ended = eb.case().when('rate_limits.resets_at', '<=', now);
              return {
                used: ended
                  .then(1)
                  .else(eb('rate_limits.used', '+', 1))
                  .end(),
                resets_at: ended
                  .then(eb.ref('excluded.resets_at'))
                  .else(eb.ref('rate_limits.resets_at'))
                  .end(),
              };
            })
            .where((eb) => eb('rate_limits.resets_at', '<=', now).or('rate_limits.used', '<', max)),
        )
        .returning('resets_at')
        .executeTakeFirst();
      return { granted: taken !== undefined, resetsAt: taken?.resets_at ?? open?.resets_at ?? fresh };
    },
    async giveBack(key, { resetsAt }) {
      await db
        .updateTable('rate_limits')
        .set((eb) => ({ used: eb('used', '-', 1) }))
        .where('key', '=', key)
        .where('resets_at', '=', resetsAt)
        .execute();
    },
  };
}

/** Counts in memory, for a frequent and harmless call that is not worth a database write. */
export function processCounters(): Counters {
  // `max` would allocate every slot at start-up.
  const windows = new LRUCache<string, { used: number; resetsAt: number }>({
    maxSize: MAX_IN_MEMORY,
    sizeCalculation: () => 1,
  });
  return {
    async take({ key, max, windowMs }) {
      const now = Date.now();
      let window = windows.get(key);
      if (!window || window.resetsAt <= now) {
        window = { used: 0, resetsAt: now + windowMs };
        windows.set(key, window);
      }
      const granted = window.used < max;
      if (granted) window.used += 1;
      return { granted, resetsAt: window.resetsAt };
    },
    async giveBack(key, { resetsAt }) {
      const window = windows.get(key);
      if (window?.resetsAt === resetsAt) window.used -= 1;
    },
  };
}
