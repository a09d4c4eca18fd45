import type { Db } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { hashPassword } from './passwords';
import { setPassword } from './set-password';
import { findByEmail } from './users';
import { hurryMail, queueMail } from '../mail/outbox';
import { holderOf } from './reset-links';

/** Bounds the mail that strangers can have sent to one person in an hour. */
const LINKS_AT_ONCE = 5;

function liveLinksOf(db: Db, userId: string): Promise<unknown[]> {
  return db
    .selectFrom('password_resets')
    .select('user_id')
    .where('user_id', '=', userId)
    .where('expires_at', '>', Date.now())
    .execute();
}

/** Tells the caller nothing, so nobody learns here who has an account. */
export async function requestReset({ db, dialect }: Runtime, email: string): Promise<void> {
  const user = await findByEmail(db, email);
  // An account that a command made has no password, and no mailbox.
  if (!user?.password_hash) return;
  await db.transaction().execute(async (trx) => {
    await dialect.lockRows(trx, 'users', [user.id]);
    const waiting = await trx
      .selectFrom('outbox')
      .selectAll()
      .where('user_id', '=', user.id)
      .where('kind', '=', 'password-reset')
      .executeTakeFirst();
    if (waiting) await hurryMail(trx, waiting);
    else if ((await liveLinksOf(trx, user.id)).length < LINKS_AT_ONCE)
      await queueMail(trx, { user_id: user.id, kind: 'password-reset', order_id: null });
  });
}

/** Ends every session and every other link of the user. Answers their e-mail. */
export async function resetPassword(
  { db, dialect }: Runtime,
  token: string,
  password: string,
): Promise<string> {
  const holder = await holderOf(db, token);
  const passwordHash = await hashPassword(password);
  return db.transaction().execute(async (trx) => {
    await dialect.lockRows(trx, 'users', [holder.id]);
    // Another request may have used the link meanwhile.
    await holderOf(trx, token);
    return (await setPassword(trx, holder.id, passwordHash)).email;
  });
}
