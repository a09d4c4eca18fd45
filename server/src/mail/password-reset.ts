import { randomBytes } from 'node:crypto';
import { PATHS } from '@haat/shared-contracts/paths';
import type { Db, Row } from '../database/tables';
import { tokenHash } from '../database/token-hash';
import { invalid, type Refusal } from '../http/refusal';
import type { Shop } from '../shop/shop';
import { hashPassword } from '../users/passwords';
import { endSessionsOf } from '../users/sessions';
import { findByEmail, updateUser } from '../users/users';
import type { Letter } from './letter';
import { hurryMail, queueMail } from './outbox';

const LINK_MINUTES = 60;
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
export async function requestReset({ db, dialect }: Shop, email: string): Promise<void> {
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

/**
 * Makes the link as the mail goes, so its hour is not spent in the outbox and only its hash is ever stored.
 * The token follows a `#`, which browsers send to no server. `withdraw` is for a mail that did not go.
 */
export async function resetLetter(
  db: Db,
  user: Row<'users'>,
  publicUrl: string,
): Promise<{ letter: Letter; withdraw(): Promise<unknown> }> {
  const token = randomBytes(32).toString('base64url');
  const now = Date.now();
  await db.deleteFrom('password_resets').where('expires_at', '<=', now).execute();
  await db
    .insertInto('password_resets')
    .values({
      token_hash: tokenHash(token),
      user_id: user.id,
      password_mark: tokenHash(user.password_hash ?? ''),
      expires_at: now + LINK_MINUTES * 60_000,
    })
    .execute();
  return {
    letter: {
      subject: 'Reset your password',
      heading: 'Choose a new password',
      paragraphs: [
        `Someone asked to reset your password. This link works once, for ${LINK_MINUTES} minutes.`,
        'If it was not you, ignore this mail. Your password stays as it is.',
      ],
      button: { label: 'Reset Password', url: `${publicUrl}${PATHS.resetPassword}#${token}` },
    },
    withdraw: () => db.deleteFrom('password_resets').where('token_hash', '=', tokenHash(token)).execute(),
  };
}

function deadLink(): Refusal {
  return invalid('token', 'This link has expired or was already used. Please ask for a new one');
}

function holderOf(db: Db, token: string): Promise<{ id: string; email: string | null } | undefined> {
  return db
    .selectFrom('password_resets')
    .innerJoin('users', 'users.id', 'password_resets.user_id')
    .select(['id', 'email', 'password_hash', 'password_mark'])
    .where('token_hash', '=', tokenHash(token))
    .where('expires_at', '>', Date.now())
    .executeTakeFirst()
    .then((row) =>
      row?.password_hash && tokenHash(row.password_hash) === row.password_mark ? row : undefined,
    );
}

/** Ends every session and every other link of the user. Answers their e-mail. */
export async function resetPassword({ db, dialect }: Shop, token: string, password: string): Promise<string> {
  const holder = await holderOf(db, token);
  if (!holder) throw deadLink();
  const passwordHash = await hashPassword(password);
  return db.transaction().execute(async (trx) => {
    await dialect.lockRows(trx, 'users', [holder.id]);
    if (!(await holderOf(trx, token))) throw deadLink();
    const user = await updateUser(trx, holder.id, { password_hash: passwordHash });
    await trx.deleteFrom('password_resets').where('user_id', '=', holder.id).execute();
    await endSessionsOf(trx, holder.id);
    return user.email;
  });
}
