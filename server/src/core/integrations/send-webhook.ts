import { createHmac } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Db, Row } from '../../platform/database/tables';
import { causeOf } from '../../platform/errors/operator-error';
import { requestOutbound } from '../../platform/http/outbound';
import { SECRET_PREFIX } from './webhooks';

type Message = Row<'webhook_outbox'>;

const TIMEOUT_MS = 10_000;
/** If a process dies while it sends, another takes over after this. */
const CLAIM_MS = TIMEOUT_MS + 5_000;
const [MINUTE, HOUR] = [60, 3_600];
/** The schedule of Standard Webhooks. It ends about three days after the first try. */
const RETRY_SECONDS = [
  5,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  20 * HOUR,
  24 * HOUR,
];

/** Takes the webhook's message that has been due longest. No two processes get the same one. */
async function claim(db: Db, webhookId: string): Promise<Message | undefined> {
  const now = Date.now();
  const next = await db
    .selectFrom('webhook_outbox')
    .select('seq')
    .where('webhook_id', '=', webhookId)
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .orderBy('seq')
    .limit(1)
    .executeTakeFirst();
  if (!next) return undefined;
  return db
    .updateTable('webhook_outbox')
    .set({ due_at: now + CLAIM_MS })
    .where('seq', '=', next.seq)
    .where('due_at', '<=', now)
    .returningAll()
    .executeTakeFirst();
}

async function post(
  { url, secret }: Row<'webhooks'>,
  { id, body }: Message,
  stopping: AbortSignal,
): Promise<{ delivered: boolean; outcome: string }> {
  const timestamp = Math.floor(Date.now() / 1000);
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const request = new AbortController();
  const abort = (): void => request.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  stopping.addEventListener('abort', abort);
  try {
    const { status, data } = await requestOutbound<Readable>('own-network', {
      method: 'POST',
      url,
      data: Buffer.from(body),
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Haat',
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
      },
      responseType: 'stream',
      signal: request.signal,
    });
    data.destroy();
    return { delivered: status >= 200 && status < 300, outcome: `HTTP ${status}` };
  } catch (error) {
    const outcome = request.signal.aborted ? `No answer in ${TIMEOUT_MS / 1000} s` : causeOf(error);
    return { delivered: false, outcome: outcome.slice(0, 200) };
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', abort);
  }
}

/** Sends one webhook's due messages, one at a time. A try that a stop cuts short does not count. */
export async function sendDueMessages(
  db: Db,
  webhook: Row<'webhooks'>,
  stopping: AbortSignal,
): Promise<void> {
  while (!stopping.aborted) {
    const message = await claim(db, webhook.id);
    if (!message) return;
    const { delivered, outcome } = await post(webhook, message, stopping);
    const [now, wait] = [Date.now(), RETRY_SECONDS[message.tries]];
    const result = {
      tries: message.tries + 1,
      outcome,
      delivered_at: delivered ? now : null,
      due_at: delivered || wait === undefined ? null : now + wait * 1000,
    };
    await db
      .updateTable('webhook_outbox')
      .set(stopping.aborted && !delivered ? { due_at: now } : result)
      .where('id', '=', message.id)
      .execute();
  }
}
