/** A browser in which a release failed is kept on an earlier one for a while. Its cookie names only what failed, so it cannot ask for a release. */

import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../../platform/database/tables';
import { readCookie, setCookie } from '../../platform/http/cookies';
import type { Runtime } from '../../platform/runtime/runtime';
import { changeTo } from './check-change';
import { applyChange } from './gate/gate';
import { lastGoodRelease } from './last-good-release';
import type { Release } from './release';

const COOKIE = 'haat_fallback';
const COOKIE_MS = 60 * 60 * 1000;
const MAX_FAILED = 8;

export function failedInBrowser(request: FastifyRequest): string[] {
  return (readCookie(request, COOKIE) ?? '')
    .split('-')
    .filter((id) => /^[0-9a-f]{16}$/.test(id))
    .slice(-MAX_FAILED);
}

export function rememberFailed(runtime: Runtime, reply: FastifyReply, ids: string[]): void {
  const value = [...new Set(ids)].slice(-MAX_FAILED).join('-');
  setCookie(runtime, reply, { name: COOKIE, value, expiresAt: Date.now() + COOKIE_MS });
}

/** Replaces each failed release that has an earlier one. The next promotion has another id, so it reaches the browser. */
export async function withFallbacks(db: Db, chosen: Release[], failedIds: string[]): Promise<Release[]> {
  let releases = chosen;
  for (const failed of chosen.filter(({ id }) => failedIds.includes(id))) {
    const earlier = await lastGoodRelease(db, failed, releases);
    if (earlier) releases = applyChange(releases, changeTo([earlier]));
  }
  return releases;
}
