import { setMaxListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { causeOf } from '../../platform/errors/operator-error';
import type { Runtime } from '../../platform/runtime/runtime';
import { mailFaultOf } from './mail-fault';
import { sweepMailFiles } from './mail-files';
import { claimMail, renewClaim, type QueuedMail } from './outbox';
import type { Round } from './send-claimed';

const LOOK_EVERY_MS = 500;
const LONGEST_WAIT_MS = 60_000;
/** Mail goes one at a time, in order. One that takes longer than this carries on beside the next. */
const SLOW_MAIL_MS = 1_000;
const MAX_MAILS_UNDER_WAY = 20;
const SWEEP_EVERY_MS = 5 * 60_000;

function rest(ms: number, signal: AbortSignal): Promise<void> {
  return pause(ms, undefined, { signal }).catch(() => undefined);
}

async function makeRounds(round: Round): Promise<void> {
  const { runtime, warn, stopping } = round;
  const underWay = new Map<QueuedMail, Promise<void>>();
  let failures = 0;
  let resumeAt = 0;

  function backOff(error: unknown): void {
    if (stopping.aborted) return;
    if (failures++ === 0) warn(`Mail cannot be sent (${mailFaultOf(error)}). It waits in the outbox.`);
    resumeAt = performance.now() + Math.min(LOOK_EVERY_MS * 2 ** failures, LONGEST_WAIT_MS);
  }

  async function send(mail: QueuedMail): Promise<void> {
    try {
      await (await import('./send-claimed')).sendClaimed(round, mail);
      if (failures > 0) warn('Mail is going out again.');
      [failures, resumeAt] = [0, 0];
    } catch (error) {
      backOff(error);
    } finally {
      underWay.delete(mail);
    }
  }

  /** False if no mail could be started. */
  async function startNext(): Promise<boolean> {
    for (const mail of underWay.keys()) await renewClaim(runtime.db, mail);
    if (underWay.size >= MAX_MAILS_UNDER_WAY || performance.now() < resumeAt) return false;
    const mail = await claimMail(runtime.db);
    if (!mail) {
      if (underWay.size === 0) failures = 0;
      return false;
    }
    const sending = send(mail);
    underWay.set(mail, sending);
    await Promise.race([sending, pause(SLOW_MAIL_MS, undefined, { ref: false })]);
    return true;
  }

  while (!stopping.aborted) {
    if (!(await startNext().catch(backOff))) await rest(LOOK_EVERY_MS, stopping);
  }
  await Promise.all(underWay.values());
}

async function keepSweeping({ runtime, warn, stopping }: Round): Promise<void> {
  while (!stopping.aborted) {
    await sweepMailFiles(runtime, stopping).catch((error: unknown) =>
      warn(`Old mail files cannot be removed (${causeOf(error)}).`),
    );
    await rest(SWEEP_EVERY_MS, stopping);
  }
}

/** Empties the outbox and removes old mail files, apart from all requests, until the function that it answers is called. */
export function startOutboxWorker(
  runtime: Runtime,
  publicUrl: string,
  warn: Round['warn'],
): () => Promise<void> {
  const stop = new AbortController();
  // One for each mail under way, and one for each of the two loops.
  setMaxListeners(MAX_MAILS_UNDER_WAY + 2, stop.signal);
  const round = { runtime, publicUrl, warn, stopping: stop.signal };
  const work = Promise.all([makeRounds(round), keepSweeping(round)]);
  return async () => {
    stop.abort();
    await work;
  };
}
