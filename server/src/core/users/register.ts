import { emailKey } from '@haat/shared-contracts/text/email';
import type { RegisterInput } from '@haat/shared-contracts/users/inputs';
import type { User } from '@haat/shared-contracts/users/user';
import { createHash } from 'node:crypto';
import type { Db } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { hashPassword, passwordMatches } from './passwords';
import { findByEmail, insertUser, toUser } from './users';

/** The account's id is made from the request's key, so a repeat finds its account with nothing more stored. */
async function idFromKey(db: Db, key: string, email: string): Promise<string | undefined> {
  const id = createHash('sha256')
    .update(`${emailKey(email)} ${key}`)
    .digest('hex')
    .slice(0, 24);
  const holder = await db.selectFrom('users').select('deleted_at').where('id', '=', id).executeTakeFirst();
  // A deleted user's row keeps its id.
  return holder?.deleted_at ? undefined : id;
}

/** A repeat with the same Idempotency-Key and fields gets the account that the first try made. */
export async function register(
  { db }: Runtime,
  input: RegisterInput,
  idempotencyKey?: string,
): Promise<User> {
  const { username, email, password } = input;
  const id = idempotencyKey ? await idFromKey(db, idempotencyKey, email) : undefined;
  const created = await insertUser(db, { id, username, email, passwordHash: await hashPassword(password) });
  if (created) return created;
  const existing = await findByEmail(db, email);
  // The key is checked first, so this call is no way to guess the password of another account.
  const sameKey = existing !== undefined && existing.id === id;
  if (
    sameKey &&
    existing.username === username &&
    (await passwordMatches(existing.password_hash, password))
  ) {
    return toUser(existing);
  }
  throw new Refusal(409, 'An account with this email already exists', { field: 'email' });
}
