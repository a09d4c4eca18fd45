import { categorySlug, PATHS } from '@haat/shared-contracts/paths';
import { readPublicSettings } from '../../../core/settings/public-settings';
import type { Db } from '../../../platform/database/tables';

const SAMPLES = 3;

/** Returns the function that fills a route's pattern from the shop's own data. A parameter that it does not know is 'sample'. */
export async function sampleUrls(db: Db): Promise<(pattern: string) => string[]> {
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
