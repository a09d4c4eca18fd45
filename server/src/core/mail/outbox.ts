import { newId } from '../../platform/database/ids';
import { sendWithNext } from '../../platform/database/send-with-next';
import type { Db, Row } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';

export type QueuedMail = Row<'outbox'>;
export type Channel = QueuedMail['channel'];

export interface OutboxContext {
  runtime: Runtime;
  publicUrl: string;
  warn(line: string): void;
  stopping: AbortSignal;
}

/** If a process dies while it sends, another takes over after this. */
export const CLAIM_MS = 5 * 60 * 1000;
const RENEW_AFTER_MS = 60_000;

/** In a transaction, a failure may be thrown by the next statement. */
export async function queueMail(
  db: Db,
  mail: Pick<QueuedMail, 'user_id' | 'kind' | 'order_id'> & Partial<Pick<QueuedMail, 'channel' | 'content'>>,
): Promise<void> {
  const now = Date.now();
  await sendWithNext(
    db.insertInto('outbox').values({ ...mail, id: newId(), created_at: now, due_at: now, refusals: 0 }),
  );
}

/** The mail that has been due longest, so one that keeps failing waits behind the rest. One order's mails go in sequence. */
async function nextDue(db: Db, channel: Channel, now: number): Promise<Pick<QueuedMail, 'seq'> | undefined> {
  const due = db
    .selectFrom('outbox')
    .select(['seq', 'order_id'])
    .where('channel', '=', channel)
    .where('due_at', '<=', now)
    .limit(1);
  const next = await due.orderBy('due_at').orderBy('seq').executeTakeFirst();
  if (!next?.order_id) return next;
  return due.where('order_id', '=', next.order_id).orderBy('seq').executeTakeFirst();
}

/** Takes the next mail to send. No two processes get the same one. */
export async function claimMail(db: Db, channel: Channel = 'mail'): Promise<QueuedMail | undefined> {
  const now = Date.now();
  const next = await nextDue(db, channel, now);
  if (!next) return undefined;
  return db
    .updateTable('outbox')
    .set({ due_at: now + CLAIM_MS })
    .where('seq', '=', next.seq)
    .where('due_at', '<=', now)
    .returningAll()
    .executeTakeFirst();
}

/** Keeps the claim on a mail that is slow to send, and updates its `due_at`. A released claim is not renewed. */
export async function renewClaim(db: Db, mail: QueuedMail): Promise<void> {
  const dueAt = Date.now() + CLAIM_MS;
  if (dueAt - mail.due_at < RENEW_AFTER_MS) return;
  await db
    .updateTable('outbox')
    .set({ due_at: dueAt })
    .where('id', '=', mail.id)
    .where('due_at', '=', mail.due_at)
    .execute();
  mail.due_at = dueAt;
}

export async function removeMail(db: Db, { seq, id }: QueuedMail): Promise<void> {
  await db.deleteFrom('outbox').where('seq', '=', seq).where('id', '=', id).execute();
}

/** Makes a claimed mail due again. */
export async function releaseClaim(
  db: Db,
  { id }: QueuedMail,
  columns: Partial<QueuedMail> = {},
): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ due_at: Date.now(), ...columns })
    .where('id', '=', id)
    .execute();
}

/** Makes a mail due now if it is waiting after refusals. A wait within `CLAIM_MS` may be a claim, so it stays. */
export async function retryNow(db: Db, { seq }: QueuedMail): Promise<void> {
  const now = Date.now();
  await db
    .updateTable('outbox')
    .set({ due_at: now })
    .where('seq', '=', seq)
    .where('due_at', '>', now + CLAIM_MS)
    .execute();
}
