import { setMaxListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { causeOf } from '../../platform/errors/operator-error';
import { repeatUntilStopped } from '../../platform/runtime/repeat';
import type { Runtime } from '../../platform/runtime/runtime';
import { sleep } from '../../platform/runtime/sleep';
import { describeMailError } from './describe-mail-error';
import { sweepMailFiles } from './mail-files';
import { claimMail, renewClaim, type Channel, type OutboxContext, type QueuedMail } from './outbox';

const POLL_EVERY_MS = 500;
const MAX_BACKOFF_MS = 60_000;
/** Mail is sent one at a time, in order. After this long, the next mail starts without waiting. */
const SLOW_MAIL_MS = 1_000;
const MAX_MAILS_IN_FLIGHT = 20;
const SWEEP_EVERY_MS = 5 * 60_000;

/** Each channel has its own loop, so a mail server that is down holds up no message to a mobile. */
async function sendUntilStopped(context: OutboxContext, channel: Channel): Promise<void> {
  const { runtime, warn, stopping } = context;
  const inFlight = new Map<QueuedMail, Promise<void>>();
  const what = channel === 'mail' ? 'Mail' : 'A message';
  let failures = 0;
  let resumeAt = 0;

  function backOff(error: unknown): void {
    if (stopping.aborted) return;
    if (failures++ === 0)
      warn(`${what} cannot be sent (${describeMailError(error)}). It waits in the outbox.`);
    resumeAt = performance.now() + Math.min(POLL_EVERY_MS * 2 ** failures, MAX_BACKOFF_MS);
  }

  async function send(mail: QueuedMail): Promise<void> {
    try {
      await (await import('./send-claimed')).sendClaimed(context, mail);
      if (failures > 0) warn(`${what} is going out again.`);
      [failures, resumeAt] = [0, 0];
    } catch (error) {
      backOff(error);
    } finally {
      inFlight.delete(mail);
    }
  }

  /** False if no mail could be started. */
  async function startNext(): Promise<boolean> {
    for (const mail of inFlight.keys()) await renewClaim(runtime.db, mail);
    if (inFlight.size >= MAX_MAILS_IN_FLIGHT || performance.now() < resumeAt) return false;
    const mail = await claimMail(runtime.db, channel);
    if (!mail) {
      if (inFlight.size === 0) failures = 0;
      return false;
    }
    const sending = send(mail);
    inFlight.set(mail, sending);
    await Promise.race([sending, pause(SLOW_MAIL_MS, undefined, { ref: false })]);
    return true;
  }

  while (!stopping.aborted) {
    if (!(await startNext().catch(backOff))) await sleep(POLL_EVERY_MS, stopping);
  }
  await Promise.all(inFlight.values());
}

/** Sends the outbox and removes old mail files in the background. Returns the function that stops it. */
export function startOutboxWorker(
  runtime: Runtime,
  publicUrl: string,
  warn: OutboxContext['warn'],
): () => Promise<void> {
  const stop = new AbortController();
  // One for each mail in flight, and one for each channel's loop.
  setMaxListeners(MAX_MAILS_IN_FLIGHT + 2, stop.signal);
  const context = { runtime, publicUrl, warn, stopping: stop.signal };
  const work = Promise.all([sendUntilStopped(context, 'mail'), sendUntilStopped(context, 'mobile')]);
  const stopSweeping = repeatUntilStopped(
    SWEEP_EVERY_MS,
    (stopping) => sweepMailFiles(runtime, stopping),
    (error) => warn(`Old mail files cannot be removed (${causeOf(error)}).`),
  );
  return async () => {
    stop.abort();
    await Promise.all([work, stopSweeping()]);
  };
}
