import { setTimeout as pause } from 'node:timers/promises';

/** Ends early, and resolves to false, if `signal` is aborted. */
export function sleep(ms: number, signal: AbortSignal): Promise<boolean> {
  return pause(ms, true, { signal }).catch(() => false);
}
