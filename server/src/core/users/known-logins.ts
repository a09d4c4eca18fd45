/**
 * Remembers where an account has logged in, so that other people's wrong passwords cannot keep its owner out. The
 * records are signed with the password's hash, so they expire when the password changes or the account is deleted.
 */

import type { FastifyReply, FastifyRequest } from 'fastify';
import { createHmac, randomBytes } from 'node:crypto';
import { DAY_MS } from '../../platform/database/india-time';
import type { Db } from '../../platform/database/tables';
import { readCookie, setCookie } from '../../platform/http/cookies';
import { networkOf } from '../../platform/rate-limits/network';
import type { Runtime } from '../../platform/runtime/runtime';
import { findByEmail } from './users';

const COOKIE = 'haat_browser';
const REMEMBER_MS = { browser: 365 * DAY_MS, network: 30 * DAY_MS };

export interface KnownLogin {
  /** The id of a browser that has logged in to the account before. */
  browserId?: string;
  isKnownNetwork: boolean;
}

async function secretOf(db: Db, email: string): Promise<string | undefined> {
  const user = await findByEmail(db, email);
  return user?.password_hash ? `${user.id} ${user.password_hash}` : undefined;
}

function sign(secret: string, text: string): string {
  return createHmac('sha256', secret).update(text).digest('base64url');
}

function browserCookie(secret: string, browserId: string): string {
  return `${browserId}.${sign(secret, `browser ${browserId}`)}`;
}

function networkKey(secret: string, request: FastifyRequest): string {
  return sign(secret, `network ${networkOf(request.ip)}`);
}

/** Call it once a request has proved its user's identity. The cookie is not a login. */
export async function rememberLogin(runtime: Runtime, reply: FastifyReply, email: string): Promise<void> {
  if (!runtime.settings.rateLimit) return;
  const secret = await secretOf(runtime.db, email);
  if (!secret) return;
  const now = Date.now();
  const expiry = { resets_at: now + REMEMBER_MS.network };
  await runtime.db
    .insertInto('rate_limits')
    .values({ key: networkKey(secret, reply.request), used: 0, ...expiry })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(expiry))
    .execute();
  const value = browserCookie(secret, randomBytes(12).toString('base64url'));
  setCookie(runtime, reply, { name: COOKIE, value, expiresAt: now + REMEMBER_MS.browser });
}

/** Does the same work for an e-mail with no account, so the time taken does not tell who has one. */
export async function recogniseLogin(db: Db, request: FastifyRequest, email: string): Promise<KnownLogin> {
  const secret = (await secretOf(db, email)) ?? randomBytes(16).toString('hex');
  const cookie = readCookie(request, COOKIE) ?? '';
  const [browserId = ''] = cookie.split('.');
  // Compare signatures, so that the timing does not reveal how much of the cookie is right.
  const isGenuine = sign(secret, cookie) === sign(secret, browserCookie(secret, browserId));
  const network = await db
    .selectFrom('rate_limits')
    .select('key')
    .where('key', '=', networkKey(secret, request))
    .where('resets_at', '>', Date.now())
    .executeTakeFirst();
  return { browserId: isGenuine ? browserId : undefined, isKnownNetwork: network !== undefined };
}
