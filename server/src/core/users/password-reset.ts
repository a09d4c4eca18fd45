import type { Db } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { retryNow, queueMail } from '../mail/outbox';
import { hashPassword } from './passwords';
import { userOfResetToken } from './reset-links';
import { setPassword } from './set-password';
import { findByEmail } from './users';

/** Limits how many mails strangers can trigger to one user in an hour. */
const MAX_LIVE_LINKS = 5;

function liveLinksOf(db: Db, userId: string): Promise<unknown[]> {
  return db
    .selectFrom('password_resets')
    .select('user_id')
    .where('user_id', '=', userId)
    .where('expires_at', '>', Date.now())
    .execute();
}

/** Returns nothing, so nobody learns here who has an account. */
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
    if (waiting) await retryNow(trx, waiting);
    else if ((await liveLinksOf(trx, user.id)).length < MAX_LIVE_LINKS)
      await queueMail(trx, { user_id: user.id, kind: 'password-reset', order_id: null });
  });
}

/** Ends every session and every other link of the user. Returns their e-mail. */
export async function resetPassword(
  { db, dialect }: Runtime,
  token: string,
  password: string,
): Promise<string> {
  const holder = await userOfResetToken(db, token);
  const passwordHash = await hashPassword(password);
  return db.transaction().execute(async (trx) => {
    await dialect.lockRows(trx, 'users', [holder.id]);
    // Another request may have used the link meanwhile.
    await userOfResetToken(trx, token);
    return (await setPassword(trx, holder.id, passwordHash)).email;
  });
}
