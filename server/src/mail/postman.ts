import { setTimeout as pause } from 'node:timers/promises';
import type { Shop } from '../shop/shop';
import { mailFaultOf } from './mail-fault';
import { claimMail } from './outbox';
import type { Round } from './send-claimed';

const LOOK_EVERY_MS = 500;
const LONGEST_WAIT_MS = 60_000;

async function makeRounds(round: Round): Promise<void> {
  let failures = 0;
  while (!round.stopping.aborted) {
    try {
      const claimed = await claimMail(round.shop.db);
      if (claimed.length > 0) {
        await (await import('./send-claimed')).sendClaimed(round, claimed);
        if (failures > 0) round.warn('Mail is going out again.');
      }
      failures = 0;
    } catch (error) {
      if (failures++ === 0)
        round.warn(`Mail cannot be sent (${mailFaultOf(error)}). It waits in the outbox.`);
    }
    const wait = Math.min(LOOK_EVERY_MS * 2 ** failures, LONGEST_WAIT_MS);
    await pause(wait, undefined, { signal: round.stopping }).catch(() => undefined);
  }
}

/** Empties the outbox, apart from all requests, until the function that it answers is called. */
export function startPostman(shop: Shop, publicUrl: string, warn: Round['warn']): () => Promise<void> {
  const stop = new AbortController();
  const rounds = makeRounds({ shop, publicUrl, warn, stopping: stop.signal });
  return () => {
    stop.abort();
    return rounds;
  };
}
