import { randomBytes } from 'node:crypto';
import type { Db } from '../../platform/database/tables';
import { together } from '../../platform/database/together';
import { tokenHash } from '../../platform/database/token-hash';
import { Refusal } from '../../platform/errors/refusal';
import type { Caller } from '../../platform/http/callers';
import { toUser, USER_COLUMNS } from './users';

const SESSION_MS = 14 * 24 * 60 * 60 * 1000;

/** Only the token's hash is stored, so a copy of the database logs nobody in. */
export async function startSession(db: Db, userId: string): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const now = Date.now();
  await db.deleteFrom('sessions').where('user_id', '=', userId).where('expires_at', '<=', now).execute();
  await db
    .insertInto('sessions')
    .values({ token_hash: tokenHash(token), user_id: userId, created_at: now, expires_at: now + SESSION_MS })
    .execute();
  return token;
}

const readSessionUser = together((db, { hash, now }: { hash: string; now: number }) => [
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select(USER_COLUMNS.map((column) => `users.${column}` as const))
    .where('token_hash', '=', hash)
    .where('expires_at', '>', now),
]);

export async function findCaller(db: Db, token: string): Promise<Caller | null> {
  const [[row]] = await readSessionUser(db, { hash: tokenHash(token), now: Date.now() });
  return row ? toUser(row) : null;
}

export async function requireCaller(db: Db, token: string): Promise<Caller> {
  const caller = await findCaller(db, token);
  if (!caller) throw new Refusal(401, 'Your session has ended. Please log in again');
  return caller;
}

export async function endSession(db: Db, token: string): Promise<void> {
  await db.deleteFrom('sessions').where('token_hash', '=', tokenHash(token)).execute();
}

export async function endSessionsOf(db: Db, userId: string, exceptToken?: string): Promise<void> {
  const all = db.deleteFrom('sessions').where('user_id', '=', userId);
  await (exceptToken ? all.where('token_hash', '!=', tokenHash(exceptToken)) : all).execute();
}
