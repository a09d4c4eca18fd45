import { SHOP_PATH } from '@haat/shared-contracts/paths';
import type { PreviewLink } from '@haat/shared-contracts/releases/overview';
import { text, wholeNumber } from '@haat/shared-contracts/api/input-fields';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { array, object } from 'yup';
import { recordAudit } from '../../core/audit/record-audit';
import { setCookie } from '../../platform/http/cookies';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { route } from '../../platform/routing/route';
import { asPage } from '../page/page-headers';
import { confirmationPage, expiredPage } from '../page/preview-pages';
import type { Runtime } from '../../platform/runtime/runtime';
import { changeTo, checkChange } from './check-change';
import { allow } from './deploy-tokens';
import { findRelease } from './live-releases';
import { PREVIEW_COOKIE, readPreview, signPreview } from './previews';
import { nameOf } from './release';
import { releaseId } from './request-fields';

const DAY_MINUTES = 24 * 60;
const MAX_RELEASES = 20;

const previewSchema = object({
  releases: array(releaseId('Each of releases').required('Each of releases is required'))
    .typeError('releases must be a list')
    .required('releases is required')
    .min(1, 'releases must name at least one release')
    .max(MAX_RELEASES, `releases can name at most ${MAX_RELEASES}`),
  minutes: wholeNumber('minutes', 1, 7 * DAY_MINUTES).default(DAY_MINUTES),
});

const tokenQuery = object({ token: text('token', 1_000) });

/** Another site must not press the button for the person. */
function isFromThisShop({ settings }: Runtime, { headers }: FastifyRequest): boolean {
  if (headers['sec-fetch-site']) return headers['sec-fetch-site'] === 'same-origin';
  const origin = headers.origin ?? '';
  return URL.canParse(origin) && (new URL(origin).host === headers.host || origin === settings.publicUrl);
}

function toTheShop(reply: FastifyReply): string {
  reply.code(303).header('location', SHOP_PATH).type('text/plain; charset=utf-8');
  return '';
}

export const previewRoutes = [
  route(
    {
      method: 'POST',
      path: '/api/releases/previews',
      access: 'releaser',
      summary: 'Sign a link that shows the live shop with those releases swapped in',
      body: previewSchema,
    },
    async ({ runtime, caller, body }) => {
      const releases = await Promise.all(
        body.releases.map(async (id) => {
          const release = await findRelease(runtime.db, id);
          if (!release) throw new Refusal(404, `There is no release ${id}. Publish it first.`);
          allow(caller, release.description.name, 'publish');
          return release;
        }),
      );
      const change = changeTo(releases);
      if (change.size < releases.length)
        throw invalid('releases', 'releases can name only one release of each bundle');
      const expiresAt = Date.now() + body.minutes * 60_000;
      const link: PreviewLink = {
        url: `${runtime.settings.publicUrl ?? ''}/preview?token=${await signPreview(runtime.db, releases, expiresAt)}`,
        expiresAt: new Date(expiresAt).toISOString(),
        findings: await checkChange(runtime.db, change),
      };
      // The link itself lets its holder in, so it stays out of the log.
      await runtime.db.transaction().execute((trx) =>
        recordAudit(trx, caller.actor, {
          action: 'release.preview',
          subjectId: [...change.keys()].join(','),
          summary: `Made a preview link for ${releases.map(nameOf).join(', ')}`,
          after: { releases: body.releases, expiresAt: link.expiresAt },
        }),
      );
      return { msg: 'The preview link is ready.', data: link };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/preview',
      access: 'public',
      summary: 'Ask before entering a preview',
      query: tokenQuery,
    },
    async ({ runtime, query, reply }) => {
      const preview = await readPreview(runtime.db, query.token);
      asPage(runtime, reply).code(preview ? 200 : 403);
      return preview ? confirmationPage(preview) : expiredPage();
    },
  ),
  route(
    {
      method: 'POST',
      path: '/preview',
      access: 'public',
      summary: 'Enter a preview',
      query: tokenQuery,
    },
    async ({ runtime, query: { token = '' }, request, reply }) => {
      const preview = isFromThisShop(runtime, request) && (await readPreview(runtime.db, token));
      if (!preview) {
        asPage(runtime, reply).code(403);
        return expiredPage();
      }
      setCookie(runtime, reply, { name: PREVIEW_COOKIE, value: token, expiresAt: preview.expiresAt });
      return toTheShop(reply);
    },
  ),
  route(
    {
      method: 'POST',
      path: '/preview/leave',
      access: 'public',
      summary: 'Leave a preview',
    },
    ({ runtime, reply }) => {
      setCookie(runtime, reply, { name: PREVIEW_COOKIE, value: '', expiresAt: 0 });
      return Promise.resolve(toTheShop(reply));
    },
  ),
];
