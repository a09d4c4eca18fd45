import { DAY_MS } from '../../platform/database/india-time';
import { hooks } from '../../platform/events/wiring';
import type { OutboxContext, QueuedMail } from '../mail/outbox';
import { takeMessage } from './allowances';
import { callGateway, mayHaveBeenSent } from './call-gateway';
import { readGateway, recordFailure } from './gateway';

/** Doubling from a minute, the last try is about four hours after the first. */
const MAX_RETRIES = 8;

/**
 * Sends a message from the outbox, and returns when to try it again, if at all. One that may have been sent is
 * never repeated, since each is charged for. As with mail, a deleted user gets none.
 */
export async function sendQueuedMessage(
  { runtime: { db }, publicUrl, warn }: OutboxContext,
  queued: QueuedMail,
): Promise<Partial<QueuedMail> | undefined> {
  const gateway = await readGateway(db);
  if (!gateway || queued.created_at < Date.now() - DAY_MS) return undefined;
  const user = db.selectFrom('users').select('deleted_at').where('id', '=', queued.user_id);
  if ((await user.executeTakeFirst())?.deleted_at !== null) return undefined;
  const message = await hooks().orderMessage(db, queued, publicUrl);
  if (!message || !gateway.settings.messages[message.kind].text) return undefined;

  const taken = await takeMessage(db, message.mobile, gateway.settings);
  if (taken.exhausted) {
    const { whose } = taken.exhausted;
    if (whose === 'shop') await recordFailure(db, "The day's limit of messages was reached");
    warn(`Message ${queued.id} is past the ${whose}'s daily limit, and is given up.`);
    return undefined;
  }
  const outcome = await callGateway(db, gateway, message);
  if (outcome.result === 'sent') return undefined;
  if (!mayHaveBeenSent(outcome)) await taken.giveBack();
  const again = outcome.result === 'unavailable' && queued.refusals < MAX_RETRIES;
  warn(
    `Message ${queued.id} failed (${outcome.reason}), and ${again ? 'will be tried again' : 'is given up'}.`,
  );
  return again
    ? { due_at: Date.now() + 60_000 * 2 ** queued.refusals, refusals: queued.refusals + 1 }
    : undefined;
}
