import { FRAME_MODULE } from '@haat/shared-contracts/page/first-paint';
import { categorySlug, PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import { SHELL } from '@haat/shared-contracts/releases/release-file';
import { readPublicSettings } from '../../../core/settings/public-settings';
import type { Db } from '../../../platform/database/tables';
import type { Release } from '../../releases/release';
import type { RenderTarget } from './page-renderer';

const SAMPLES = 3;

/** Returns the function that fills a route's pattern from the shop's own data. A parameter that it does not know is 'sample'. */
async function sampleUrls(db: Db): Promise<(pattern: string) => string[]> {
  const categories = await db.selectFrom('categories').select('name').orderBy('seq').limit(SAMPLES).execute();
  const products = await db
    .selectFrom('products')
    .select(['id', 'slug', 'brand'])
    .where('archived_at', 'is', null)
    .where('draft', '=', 0)
    .orderBy('seq', 'desc')
    .limit(SAMPLES)
    .execute();
  const known: Record<string, string[]> = {
    ':categoryName': categories.map(({ name }) => categorySlug(name)),
    ':productId': products.map(({ id }) => id),
    ':handle': products.map(({ slug }) => slug),
    ':pageName': [...(await readPublicSettings(db)).pages, 'contact'],
  };
  return (pattern) => {
    const urls = Array.from({ length: SAMPLES }, (_, at) => {
      const path = pattern.replace(/:[^/]+/g, (name) => encodeURIComponent(known[name]?.[at] ?? 'sample'));
      return pattern === PATHS.search ? `${path}?q=${encodeURIComponent(products[at]?.brand ?? '')}` : path;
    });
    return [...new Set(urls)];
  };
}

/** A few of this shop's pages for each route that the release renders on the server. */
export async function samplePages(
  db: Db,
  { description: { name, routes } }: Release,
): Promise<Pick<RenderTarget, 'module' | 'pattern' | 'url'>[]> {
  const urlsOf = await sampleUrls(db);
  return [
    ...(name === SHELL ? [{ module: FRAME_MODULE, pattern: '*', url: SHOP_PATH }] : []),
    ...routes.flatMap(({ path: pattern, access, firstPaint: module }) =>
      module && access === 'public' ? urlsOf(pattern).map((url) => ({ module, pattern, url })) : [],
    ),
  ];
}
