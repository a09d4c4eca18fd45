/** The links that set a password. Only a token's hash is stored. */

import { PATHS } from '@haat/shared-contracts/paths';
import { RESET_LINK_MINUTES } from '@haat/shared-contracts/users/reset-link-minutes';
import type { ResetLink } from '@haat/shared-contracts/users/user';
import { randomBytes } from 'node:crypto';
import type { Db, Row } from '../../platform/database/tables';
import { tokenHash } from '../../platform/database/token-hash';
import { invalid } from '../../platform/errors/refusal';

/** The token follows a `#`, which browsers send to no server. `withdraw` deletes a link whose mail could not be sent. */
export async function createResetLink(
  db: Db,
  user: Row<'users'>,
  origin: string,
): Promise<{ link: ResetLink; withdraw: () => Promise<unknown> }> {
  const token = randomBytes(32).toString('base64url');
  const expiresAt = Date.now() + RESET_LINK_MINUTES * 60_000;
  await db
    .deleteFrom('password_resets')
    .where('user_id', '=', user.id)
    .where('expires_at', '<=', Date.now())
    .execute();
  await db
    .insertInto('password_resets')
    .values({
      token_hash: tokenHash(token),
      user_id: user.id,
      password_mark: tokenHash(user.password_hash ?? ''),
      expires_at: expiresAt,
    })
    .execute();
  return {
    link: { url: `${origin}${PATHS.resetPassword}#${token}`, expiresAt: new Date(expiresAt).toISOString() },
    withdraw: () => db.deleteFrom('password_resets').where('token_hash', '=', tokenHash(token)).execute(),
  };
}

/** The user whose password the token may set. Refuses a token that is unknown, expired or used. */
export async function userOfResetToken(db: Db, token: string): Promise<{ id: string; email: string }> {
  const row = await db
    .selectFrom('password_resets')
    .innerJoin('users', 'users.id', 'password_resets.user_id')
    .select(['id', 'email', 'password_hash', 'password_mark'])
    .where('token_hash', '=', tokenHash(token))
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
  if (!row?.email || !row.password_hash || tokenHash(row.password_hash) !== row.password_mark) {
    throw invalid('token', 'This link has expired or was already used. Please ask for a new one');
  }
  return { id: row.id, email: row.email };
}
