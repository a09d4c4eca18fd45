import { wholeNumber } from '@haat/shared-contracts/api/input-fields';
import { collectionPath, handlePath, listingPath, PATHS, policyPath } from '@haat/shared-contracts/paths';
import type { FastifyReply } from 'fastify';
import { object } from 'yup';
import { readPublicSettings } from '../../core/settings/public-settings';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/errors/refusal';
import { escapeHtml } from '../../platform/http/html';
import { publicOrigin } from '../../platform/http/public-origin';
import { route } from '../../platform/routing/route';

/** Products go into parts by their number, so a part never holds more than this. The format allows 50,000. */
const PRODUCTS_PER_PART = 5_000;
const PRIVATE_PATHS = ['/users/', '/cart/', '/orders/', '/reviews/', '/*/admin', PATHS.search, '/preview'];

interface Entry {
  path: string;
  changedAt?: number;
}

function sitemap(
  reply: FastifyReply,
  root: 'urlset' | 'sitemapindex',
  origin: string,
  entries: Entry[],
): string {
  const tag = root === 'urlset' ? 'url' : 'sitemap';
  const items = entries.map(({ path, changedAt }) => {
    const changed = changedAt ? `<lastmod>${new Date(changedAt).toISOString()}</lastmod>` : '';
    return `<${tag}><loc>${escapeHtml(origin + path)}</loc>${changed}</${tag}>\n`;
  });
  reply.type('application/xml; charset=utf-8');
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${items.join('')}</${root}>\n`;
}

async function fixedPages(db: Db): Promise<Entry[]> {
  const categories = await db.selectFrom('categories').select('name').orderBy('seq').execute();
  const collections = await db.selectFrom('collections').select('slug').orderBy('seq').execute();
  const { pages, hasContact } = await readPublicSettings(db);
  const policies = [...pages, ...(hasContact ? ['contact'] : [])].map(policyPath);
  return [
    PATHS.landing,
    ...categories.map(({ name }) => listingPath(name)),
    ...collections.map(({ slug }) => collectionPath(slug)),
    ...policies,
  ].map((path) => ({
    path,
  }));
}

async function productPages(db: Db, part: number): Promise<Entry[]> {
  const rows = await db
    .selectFrom('products')
    .select(['slug', 'updated_at'])
    .where('products.seq', '>', (part - 1) * PRODUCTS_PER_PART)
    .where('products.seq', '<=', part * PRODUCTS_PER_PART)
    .where('archived_at', 'is', null)
    .where('draft', '=', 0)
    .execute();
  return rows.map(({ slug, updated_at }) => ({ path: handlePath(slug), changedAt: updated_at }));
}

async function lastPart(db: Db): Promise<number> {
  const last = await db
    .selectFrom('products')
    .select('seq')
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  return Math.ceil((last?.seq ?? 0) / PRODUCTS_PER_PART);
}

export const crawlerRoutes = [
  route(
    {
      method: 'GET',
      path: '/robots.txt',
      access: 'public',
      summary: 'What crawlers may read',
    },
    ({ runtime, request, reply }) => {
      const lines = ['User-agent: *', ...PRIVATE_PATHS.map((path) => `Disallow: ${path}`), ''];
      reply.type('text/plain; charset=utf-8');
      return Promise.resolve(
        `${lines.join('\n')}\nSitemap: ${publicOrigin(request.server, runtime.settings)}/sitemap.xml\n`,
      );
    },
  ),
  route(
    {
      method: 'GET',
      path: '/sitemap.xml',
      access: 'public',
      summary: 'The index of sitemaps; with `part`, one of them',
      query: object({ part: wholeNumber('part', 0, 1_000_000) }),
    },
    async ({ runtime: { db, settings }, query: { part }, request, reply }) => {
      const [origin, last] = [publicOrigin(request.server, settings), await lastPart(db)];
      if (part === undefined) {
        const parts = Array.from({ length: last + 1 }, (_, each) => ({ path: `/sitemap.xml?part=${each}` }));
        return sitemap(reply, 'sitemapindex', origin, parts);
      }
      if (part > last) throw notFound('sitemap');
      return sitemap(reply, 'urlset', origin, await (part === 0 ? fixedPages(db) : productPages(db, part)));
    },
  ),
];
