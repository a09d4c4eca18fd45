/** Makes a create safe to repeat: a request with a known Idempotency-Key gets the first one's reply. */

import { createHash } from 'node:crypto';
import { IDEMPOTENCY_HEADER } from '@haat/shared-contracts/api/protocol';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../database/tables';
import { invalid, Refusal, RetryLater } from '../errors/refusal';

const KEEP_REPLY_MS = 24 * 60 * 60_000;
/** A request with no reply after this long died with its process. */
const ABANDONED_MS = 2 * 60_000;
const KEY_PATTERN = /^[ -~]{1,255}$/;

async function forgetOldKeys(db: Db, now: number): Promise<void> {
  await db
    .deleteFrom('request_keys')
    .where('created_at', '<', now - ABANDONED_MS)
    .where((eb) => eb.or([eb('reply', 'is', null), eb('created_at', '<', now - KEEP_REPLY_MS)]))
    .execute();
}

export async function replayOrRun(
  db: Db,
  userId: string,
  request: FastifyRequest,
  run: () => Promise<unknown>,
): Promise<unknown> {
  const key = request.headers[IDEMPOTENCY_HEADER.toLowerCase()];
  if (key === undefined) return run();
  if (typeof key !== 'string' || !KEY_PATTERN.test(key))
    throw invalid(IDEMPOTENCY_HEADER, `${IDEMPOTENCY_HEADER} must be 1 to 255 ASCII characters`);

  const row = { user_id: userId, key };
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([request.routeOptions.url, request.params, request.body]))
    .digest('hex');
  const now = Date.now();
  await forgetOldKeys(db, now);
  const claimed = await db
    .insertInto('request_keys')
    .values({ ...row, fingerprint, reply: null, created_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('key')
    .executeTakeFirst();

  if (!claimed) {
    const first = await db
      .selectFrom('request_keys')
      .selectAll()
      .where((eb) => eb.and(row))
      .executeTakeFirst();
    if (!first?.reply)
      throw new RetryLater(503, 'Your earlier try is still being saved. Try again in a moment', 2);
    if (first.fingerprint === fingerprint) return first.reply;
    throw new Refusal(
      409,
      'Your earlier try was saved after all, as it was then, so this one was not. Send it again only if it is something new',
      { reason: 'already-created' },
    );
  }

  const reply = await run().catch(async (error: unknown) => {
    await db
      .deleteFrom('request_keys')
      .where((eb) => eb.and(row))
      .execute();
    throw error;
  });
  const text = JSON.stringify(reply);
  await db
    .updateTable('request_keys')
    .set({ reply: text })
    .where((eb) => eb.and(row))
    .execute();
  return text;
}
