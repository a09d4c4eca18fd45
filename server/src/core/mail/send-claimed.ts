import { setTimeout as pause } from 'node:timers/promises';
import type { Runtime } from '../../platform/runtime/runtime';
import { carrierFor, verdictOn } from './transports';
import { mailFaultOf } from './mail-fault';
import { putBack, removeMail, type QueuedMail } from './outbox';
import { UnacknowledgedMail } from './smtp-transport';
import { writeMail } from './write-mail';

export interface Round {
  runtime: Runtime;
  publicUrl: string;
  warn(line: string): void;
  stopping: AbortSignal;
}

/** Doubling from a minute, the last of these waits ends about three days after the first refusal. */
const MAX_REFUSALS = 12;
const UNACKNOWLEDGED_WAIT_MS = 10 * 60_000;
const REMOVAL_RETRY_MS = 1_000;

/** Answers when to try again, or nothing if the mail is finished with. */
function nextTry({ warn }: Round, mail: QueuedMail, error: unknown): Partial<QueuedMail> | undefined {
  const unacknowledged = error instanceof UnacknowledgedMail;
  const verdict = unacknowledged ? 'later' : verdictOn(error);
  if (!verdict) throw error;
  const again = verdict === 'later' && mail.refusals < MAX_REFUSALS;
  const what = unacknowledged ? 'was sent but not acknowledged' : 'was refused';
  warn(
    `Mail ${mail.id} ${what} (${mailFaultOf(error)}), and ${again ? 'will be tried again' : 'is given up'}.`,
  );
  if (!again) return undefined;
  // An unacknowledged mail has probably arrived, so its next try is the last.
  return unacknowledged
    ? { due_at: Date.now() + UNACKNOWLEDGED_WAIT_MS, refusals: MAX_REFUSALS }
    : { due_at: Date.now() + 60_000 * 2 ** mail.refusals, refusals: mail.refusals + 1 };
}

async function send({ runtime, publicUrl, stopping }: Round, mail: QueuedMail): Promise<void> {
  const written = await writeMail(runtime, mail, publicUrl);
  try {
    if (written) await carrierFor(runtime.settings, stopping)(written.message, mail);
  } catch (error) {
    if (!(error instanceof UnacknowledgedMail)) await written?.withdraw?.();
    throw error;
  }
}

/** Waits out a fault of the database, since a mail that stayed in the outbox would be sent again. */
async function finish({ runtime, stopping }: Round, mail: QueuedMail): Promise<void> {
  for (;;) {
    try {
      return await removeMail(runtime.db, mail);
    } catch (error) {
      if (stopping.aborted) throw error;
      await pause(REMOVAL_RETRY_MS);
    }
  }
}

/** Sends a claimed mail. A fault that would stop any mail is thrown, and the mail is due again. */
export async function sendClaimed(round: Round, mail: QueuedMail): Promise<void> {
  const retry = await send(round, mail)
    .catch((error: unknown) => nextTry(round, mail, error))
    .catch(async (error: unknown) => {
      await putBack(round.runtime.db, mail);
      throw error;
    });
  await (retry ? putBack(round.runtime.db, mail, retry) : finish(round, mail));
}
