import { setTimeout as pause } from 'node:timers/promises';
import { sendQueuedMessage } from '../messages/send-queued-message';
import { describeMailError } from './describe-mail-error';
import { noteMailFailed, noteMailSent } from './mail-health';
import { releaseClaim, removeMail, type OutboxContext, type QueuedMail } from './outbox';
import { UnacknowledgedMail } from './smtp-transport';
import { transportFor, retryPolicyFor } from './transports';
import { writeMail } from './write-mail';

/** Doubling from a minute, the last of these waits ends about three days after the first refusal. */
const MAX_REFUSALS = 12;
const UNACKNOWLEDGED_WAIT_MS = 10 * 60_000;
const REMOVAL_RETRY_MS = 1_000;

/** Returns when to try again, or undefined to give the mail up. */
function nextTry({ warn }: OutboxContext, mail: QueuedMail, error: unknown): Partial<QueuedMail> | undefined {
  const unacknowledged = error instanceof UnacknowledgedMail;
  const policy = unacknowledged ? 'later' : retryPolicyFor(error);
  if (!policy) throw error;
  const again = policy === 'later' && mail.refusals < MAX_REFUSALS;
  const what = unacknowledged ? 'was sent but not acknowledged' : 'was refused';
  warn(
    `Mail ${mail.id} ${what} (${describeMailError(error)}), and ${again ? 'will be tried again' : 'is given up'}.`,
  );
  if (!again) return undefined;
  // An unacknowledged mail has probably arrived, so its next try is the last.
  return unacknowledged
    ? { due_at: Date.now() + UNACKNOWLEDGED_WAIT_MS, refusals: MAX_REFUSALS }
    : { due_at: Date.now() + 60_000 * 2 ** mail.refusals, refusals: mail.refusals + 1 };
}

async function send({ runtime, publicUrl, stopping }: OutboxContext, mail: QueuedMail): Promise<void> {
  const written = await writeMail(runtime, mail, publicUrl);
  if (!written) return;
  try {
    await transportFor(runtime.settings, stopping)(written.message, mail);
  } catch (error) {
    if (!(error instanceof UnacknowledgedMail)) await written.withdraw?.();
    if (!stopping.aborted) await noteMailFailed(runtime.db, error);
    throw error;
  }
  await noteMailSent(runtime.db);
}

/** Retries while the database is down, since a mail that stayed in the outbox would be sent again. */
async function finish({ runtime, stopping }: OutboxContext, mail: QueuedMail): Promise<void> {
  for (;;) {
    try {
      return await removeMail(runtime.db, mail);
    } catch (error) {
      if (stopping.aborted) throw error;
      await pause(REMOVAL_RETRY_MS);
    }
  }
}

/** Sends a claimed mail. An error that is not specific to this mail is thrown, and the mail is due again. */
export async function sendClaimed(context: OutboxContext, mail: QueuedMail): Promise<void> {
  const sending =
    mail.channel === 'mobile'
      ? sendQueuedMessage(context, mail)
      : send(context, mail).catch((error: unknown) => nextTry(context, mail, error));
  const retry = await sending.catch(async (error: unknown) => {
    await releaseClaim(context.runtime.db, mail);
    throw error;
  });
  await (retry ? releaseClaim(context.runtime.db, mail, retry) : finish(context, mail));
}
