import { text } from '@haat/shared-contracts/api/input-fields';
import { SHOP_PATH } from '@haat/shared-contracts/paths';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { object } from 'yup';
import { setCookie } from '../../platform/http/cookies';
import { route } from '../../platform/routing/route';
import type { Runtime } from '../../platform/runtime/runtime';
import { PREVIEW_COOKIE, readPreview } from '../releases/previews';
import { setPageHeaders } from './page-headers';
import { confirmationPage, expiredPage } from './preview-pages';

const tokenQuery = object({ token: text('token', 1_000) });

/** Guards against cross-site request forgery. */
function isFromThisShop({ settings }: Runtime, { headers }: FastifyRequest): boolean {
  if (headers['sec-fetch-site']) return headers['sec-fetch-site'] === 'same-origin';
  const origin = headers.origin ?? '';
  return URL.canParse(origin) && (new URL(origin).host === headers.host || origin === settings.publicUrl);
}

function redirectToShop(reply: FastifyReply): string {
  reply.code(303).header('location', SHOP_PATH).type('text/plain; charset=utf-8');
  return '';
}

export const previewPageRoutes = [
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
      setPageHeaders(runtime, reply).code(preview ? 200 : 403);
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
        setPageHeaders(runtime, reply).code(403);
        return expiredPage();
      }
      setCookie(runtime, reply, { name: PREVIEW_COOKIE, value: token, expiresAt: preview.expiresAt });
      return redirectToShop(reply);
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
      return Promise.resolve(redirectToShop(reply));
    },
  ),
];
