/** Written here because @fastify/rate-limit counts every request, and cannot give back one that should not count. */

import { createHash } from 'node:crypto';
import type { ApiCall } from '@haat/shared-contracts/api/call';
import { Incomplete, Refusal, RetryLater } from '../errors/refusal';
import type { Runtime } from '../runtime/runtime';
import { declaredCeilings, type AdjustCeilings, type Attempt, type Ceiling } from './ceilings';
import { processCounters, sharedCounters, type Use } from './counters';
import { networkOf } from './network';

export type Limiter = <Result>(
  call: Omit<Attempt, 'network'>,
  work: () => Promise<Result>,
) => Promise<Result>;

export function tooMany(what: string, resetsAt: number): RetryLater {
  const seconds = Math.max(1, Math.ceil((resetsAt - Date.now()) / 1000));
  const minutes = Math.ceil(seconds / 60);
  const long = minutes > 120 ? `${Math.ceil(minutes / 60)} hours` : `${minutes} minutes`;
  const wait = minutes === 1 ? 'a minute' : long;
  return new RetryLater(429, `Too many ${what}. Please try again in ${wait}`, seconds);
}

/** Hashed, so that the table lists no e-mail or address. */
function keyOf(parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}

/**
 * Runs a route's work within its limit, if it has one. An attempt is counted before the work, so that parallel
 * ones see each other, and is given back if it turns out not to count.
 */
export function limiterFor(
  { db, settings }: Runtime,
  {
    method,
    path,
    rateLimit: limit,
    adjustCeilings,
  }: Pick<ApiCall, 'method' | 'path' | 'rateLimit'> & { adjustCeilings?: AdjustCeilings },
): Limiter {
  const name = `${method} ${path}`;
  if (!limit || !settings.rateLimit) return (_call, work) => work();
  const counters = limit.perProcess ? processCounters() : sharedCounters(db);

  return async (call, work) => {
    const attempt = { ...call, network: networkOf(call.request.ip) };
    const declared = declaredCeilings(limit, attempt);
    const taken = new Map<string, Use>();
    const take = async ({ per, max, overflow }: Ceiling): Promise<void> => {
      const key = keyOf([name, ...per]);
      const use = await counters.take({ key, max, windowMs: limit.minutes * 60_000 });
      if (use.granted) taken.set(key, use);
      else if (overflow) await take(overflow);
      else throw tooMany(limit.what, use.resetsAt);
    };
    let counts = false;
    try {
      for (const ceiling of (await adjustCeilings?.(db, attempt, declared)) ?? declared) await take(ceiling);
      const result = await work();
      counts = limit.counts !== 'refusals';
      return result;
    } catch (error) {
      const isExcused = error instanceof RetryLater || error instanceof Incomplete;
      counts = limit.counts !== 'successes' && error instanceof Refusal && !isExcused;
      throw error;
    } finally {
      // The reply is sent even if this fails: the count is then one too high until its window ends.
      if (!counts) await Promise.allSettled([...taken].map(([key, use]) => counters.giveBack(key, use)));
    }
  };
}
