import { createHash, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readCookie, setCookie } from '../../platform/http/cookies';
import type { Runtime } from '../../platform/runtime/runtime';
import { changeTo } from './check-change';
import { failedInBrowser, rememberFailed, withFallbacks } from './fallback';
import { applyChange } from './gate/gate';
import { readLiveReleases, type LiveReleases } from './live-releases';
import { PREVIEW_COOKIE, readPreview, type Preview } from './previews';
import type { Release } from './release';

const CANARY_COOKIE = 'haat_canary';
const CANARY_COOKIE_MS = 90 * 24 * 60 * 60 * 1000;

/** Hashes the browser with the release, so a browser that gets a canary keeps it on each visit and as the share grows. */
export function canariesFor(browser: string, { canaries }: LiveReleases): Release[] {
  const draw = (id: string): number =>
    createHash('sha256').update(`${browser} ${id}`).digest().readUInt32BE() % 100;
  return canaries.filter(({ release, percent }) => draw(release.id) < percent).map(({ release }) => release);
}

/** The live releases and this browser's canaries. It is given a cookie only while a canary runs. */
function assignReleases(
  runtime: Runtime,
  current: LiveReleases,
  request: FastifyRequest,
  reply: FastifyReply,
): Release[] {
  if (current.canaries.length === 0) return current.live;
  let browser = readCookie(request, CANARY_COOKIE);
  if (!browser) {
    browser = randomBytes(12).toString('hex');
    setCookie(runtime, reply, {
      name: CANARY_COOKIE,
      value: browser,
      expiresAt: Date.now() + CANARY_COOKIE_MS,
    });
  }
  return applyChange(current.live, changeTo(canariesFor(browser, current)));
}

/** The releases for this browser's page. A preview never falls back, since it is there to show failures. */
export async function chooseReleases(
  runtime: Runtime,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<{ releases: Release[]; preview?: Preview }> {
  const current = await readLiveReleases(runtime.db);
  const preview = await readPreview(runtime.db, readCookie(request, PREVIEW_COOKIE));
  if (preview) return { releases: applyChange(current.live, changeTo(preview.releases)), preview };
  const assigned = assignReleases(runtime, current, request, reply);
  return { releases: await withFallbacks(runtime.db, assigned, failedInBrowser(request)) };
}

/** Notes that a release failed in this browser. Resolves to whether its next page would do without that release. */
export async function avoidRelease(
  runtime: Runtime,
  request: FastifyRequest,
  reply: FastifyReply,
  releaseId: string,
): Promise<boolean> {
  if (await readPreview(runtime.db, readCookie(request, PREVIEW_COOKIE))) return false;
  const assigned = assignReleases(runtime, await readLiveReleases(runtime.db), request, reply);
  const failed = [
    ...failedInBrowser(request),
    ...assigned.filter(({ id }) => id === releaseId).map(({ id }) => id),
  ];
  const next = await withFallbacks(runtime.db, assigned, failed);
  const isAvoided = !next.some(({ id }) => id === releaseId);
  if (isAvoided && failed.includes(releaseId)) rememberFailed(runtime, reply, failed);
  return isAvoided;
}
