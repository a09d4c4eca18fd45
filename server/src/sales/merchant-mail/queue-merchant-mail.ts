import { queueMail } from '../../core/mail/outbox';
import { readSection } from '../../core/settings/settings';
import { indiaDate, startOfIndiaDate } from '../../platform/database/india-time';
import type { Db, Row, Trx } from '../../platform/database/tables';
import type { Listeners } from '../../platform/events/domain-events';
import { repeatUntilStopped } from '../../platform/runtime/repeat';
import { hasNews, readDailyNews } from './daily-news';

const SEND_AFTER_MIDNIGHT_MS = 8 * 60 * 60_000;
const CHECK_EVERY_MS = 5 * 60_000;
/** The fact that holds the date of the latest daily mail. */
const LAST_DAY = 'daily-mail';

/** The super admins, less those with a stand-in address such as a new shop's `owner@haat.example`. */
function merchants(db: Db): Promise<Pick<Row<'users'>, 'id' | 'created_at'>[]> {
  return db
    .selectFrom('users')
    .select(['id', 'created_at'])
    .where('is_super_admin', '=', 1)
    .where('password_hash', 'is not', null)
    .where('email_key', 'not like', '%@haat.example')
    .execute();
}

/** True for only one transaction, of however many processes. */
async function claimDay(trx: Trx, date: string): Promise<boolean> {
  const claimed = await trx
    .insertInto('shop_facts')
    .values({ name: LAST_DAY, value: date })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet({ value: date }).where('shop_facts.value', '<', date),
    )
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}

/** Queues today's mail if it is due. The day is claimed in the transaction that queues it, so it goes exactly once. */
export async function queueDailyMail(db: Db): Promise<void> {
  const now = Date.now();
  const today = indiaDate(now);
  const midnight = startOfIndiaDate(today);
  if (now < midnight + SEND_AFTER_MIDNIGHT_MS) return;
  const last = await db
    .selectFrom('shop_facts')
    .select('value')
    .where('name', '=', LAST_DAY)
    .executeTakeFirst();
  if (last?.value === today || !(await readSection(db, 'alerts')).daily) return;
  // A shop that was set up today has no yesterday to tell of.
  const readers = (await merchants(db)).filter(({ created_at }) => created_at < midnight);
  if (readers.length === 0) return;
  const worthSending = hasNews(await readDailyNews(db, now));
  await db.transaction().execute(async (trx) => {
    if (!(await claimDay(trx, today)) || !worthSending) return;
    for (const { id } of readers) await queueMail(trx, { user_id: id, kind: 'merchant-day', order_id: null });
  });
}

/** Returns the function that stops it. */
export function startDailyMail(db: Db, onError: (error: unknown) => void): () => Promise<void> {
  return repeatUntilStopped(CHECK_EVERY_MS, () => queueDailyMail(db), onError);
}

export const merchantMailListeners: Listeners = {
  async 'order.placed'(trx, { order }) {
    if (!(await readSection(trx, 'alerts')).eachOrder) return;
    for (const { id } of await merchants(trx)) {
      await queueMail(trx, { user_id: id, kind: 'merchant-order', order_id: order._id });
    }
  },
};
