import { newId } from '../database/ids';
import type { Db, Row } from '../database/tables';

export type QueuedMail = Row<'outbox'>;

/** If a process dies while it sends, another takes over after this. */
export const CLAIM_MS = 5 * 60 * 1000;
const BATCH = 50;

export async function queueMail(
  db: Db,
  mail: Pick<QueuedMail, 'user_id' | 'kind' | 'order_id'>,
): Promise<void> {
  const now = Date.now();
  await db
    .insertInto('outbox')
    .values({ ...mail, id: newId(), created_at: now, due_at: now, refusals: 0 })
    .execute();
}

/** The oldest mail that is due. No two processes get the same. */
export async function claimMail(db: Db): Promise<QueuedMail[]> {
  const now = Date.now();
  const due = await db
    .selectFrom('outbox')
    .select('seq')
    .where('due_at', '<=', now)
    .orderBy('seq')
    .limit(BATCH)
    .execute();
  if (due.length === 0) return [];
  const claimed = await db
    .updateTable('outbox')
    .set({ due_at: now + CLAIM_MS })
    .where(
      'seq',
      'in',
      due.map(({ seq }) => seq),
    )
    .where('due_at', '<=', now)
    .returningAll()
    .execute();
  return claimed.sort((a, b) => a.seq - b.seq);
}

export async function removeMail(db: Db, mails: QueuedMail[]): Promise<void> {
  if (mails.length === 0) return;
  await db
    .deleteFrom('outbox')
    .where(
      'seq',
      'in',
      mails.map(({ seq }) => seq),
    )
    .execute();
}

/** Gives up a claim. */
export async function putBack(db: Db, mails: QueuedMail[], columns: Partial<QueuedMail> = {}): Promise<void> {
  if (mails.length === 0) return;
  await db
    .updateTable('outbox')
    .set({ due_at: Date.now(), ...columns })
    .where(
      'seq',
      'in',
      mails.map(({ seq }) => seq),
    )
    .execute();
}

/** Ends a long wait after refusals. A short one is left, since it may be a claim. */
export async function hurryMail(db: Db, { seq }: QueuedMail): Promise<void> {
  const now = Date.now();
  await db
    .updateTable('outbox')
    .set({ due_at: now })
    .where('seq', '=', seq)
    .where('due_at', '>', now + CLAIM_MS)
    .execute();
}
