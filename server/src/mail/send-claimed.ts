import type { Shop } from '../shop/shop';
import { carrierFor, verdictOn } from './carriers';
import { mailFaultOf } from './mail-fault';
import { CLAIM_MS, putBack, removeMail, type QueuedMail } from './outbox';
import { writeMail } from './write-mail';

export interface Round {
  shop: Shop;
  publicUrl: string;
  warn(line: string): void;
  stopping: AbortSignal;
}

/** Doubling from a minute, the last of these waits ends about three days after the first refusal. */
const MOST_REFUSALS = 12;

/** Sends claimed mail, oldest first. A fault that would stop any mail is thrown, and the rest keeps its place. */
export async function sendClaimed(
  { shop, publicUrl, warn, stopping }: Round,
  claimed: QueuedMail[],
): Promise<void> {
  const carry = carrierFor(shop.settings, stopping);
  const deadline = Date.now() + CLAIM_MS / 2;
  const [waiting, done] = [[...claimed], [] as QueuedMail[]];

  async function send(mail: QueuedMail): Promise<void> {
    const written = await writeMail(shop, mail, publicUrl);
    try {
      if (written) await carry(written.message, mail);
      done.push(mail);
    } catch (error) {
      await written?.withdraw?.();
      const verdict = verdictOn(error);
      if (!verdict) throw error;
      if (verdict === 'later' && mail.refusals < MOST_REFUSALS) {
        const due = Date.now() + 60_000 * 2 ** mail.refusals;
        warn(`Mail ${mail.id} was refused (${mailFaultOf(error)}), and will be tried again.`);
        return putBack(shop.db, [mail], { due_at: due, refusals: mail.refusals + 1 });
      }
      warn(`Mail ${mail.id} was refused (${mailFaultOf(error)}), and is given up.`);
      done.push(mail);
    }
  }

  try {
    while (waiting[0] && !stopping.aborted && Date.now() < deadline) {
      await send(waiting[0]);
      waiting.shift();
    }
  } finally {
    await removeMail(shop.db, done);
    await putBack(shop.db, waiting);
  }
}
