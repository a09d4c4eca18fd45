import { outageOf } from '../errors/outage';
import type { Dialect } from './dialect';

interface Waiter {
  ids: string[];
  start(): void;
  fail(error: unknown): void;
}

/** Queues transactions in the process, to save connections. Correctness rests on the database's own locks. */
export function rowQueue(): Dialect['queueForRows'] {
  const taken = new Set<string>();
  const waiting = new Set<Waiter>();

  /** A waiter takes all of its rows or none, so it blocks nobody while it waits. */
  function startIfFree(waiter: Waiter): void {
    if (waiter.ids.some((id) => taken.has(id))) return;
    for (const id of waiter.ids) taken.add(id);
    waiting.delete(waiter);
    waiter.start();
  }

  function failWaiters(ids: string[], error: unknown): void {
    for (const waiter of waiting) {
      if (!ids.every((id) => waiter.ids.includes(id))) continue;
      waiting.delete(waiter);
      waiter.fail(error);
    }
  }

  return async (ids, transaction) => {
    await new Promise<void>((start, fail) => {
      const waiter = { ids, start, fail };
      waiting.add(waiter);
      startIfFree(waiter);
    });
    try {
      return await transaction();
    } catch (error) {
      // Those that need the same rows would each wait as long again, and then fail in the same way.
      if (outageOf(error)) failWaiters(ids, error);
      throw error;
    } finally {
      for (const id of ids) taken.delete(id);
      waiting.forEach(startIfFree);
    }
  };
}
