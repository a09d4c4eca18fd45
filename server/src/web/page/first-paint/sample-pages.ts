import { FRAME_MODULE } from '@haat/shared-contracts/page/first-paint';
import { categorySlug, PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import { SHELL } from '@haat/shared-contracts/releases/release-file';
import { readPublicSettings } from '../../../core/settings/public-settings';
import type { Db } from '../../../platform/database/tables';
import type { Release } from '../../releases/release';
import type { RenderTarget } from './page-renderer';

const SAMPLES = 3;

/** The shop's own values for each route parameter, and words to search for. */
export interface Samples {
  parameters: Record<string, string[]>;
  queries: string[];
}

export async function readSamples(db: Db): Promise<Samples> {
  const categories = await db.selectFrom('categories').select('name').orderBy('seq').limit(SAMPLES).execute();
  const products = await db
    .selectFrom('products')
    .select(['id', 'slug', 'brand'])
    .where('archived_at', 'is', null)
    .where('draft', '=', 0)
    .orderBy('seq', 'desc')
    .limit(SAMPLES)
    .execute();
  const parameters = {
    ':categoryName': categories.map(({ name }) => categorySlug(name)),
    ':productId': products.map(({ id }) => id),
    ':handle': products.map(({ slug }) => slug),
    ':pageName': [...(await readPublicSettings(db)).pages, 'contact'],
  };
  return { parameters, queries: products.map(({ brand }) => brand) };
}

/** A parameter that has no sample is filled with 'sample'. */
function sampleUrls(pattern: string, { parameters, queries }: Samples): string[] {
  const urls = Array.from({ length: SAMPLES }, (_, at) => {
    const path = pattern.replace(/:[^/]+/g, (name) => encodeURIComponent(parameters[name]?.[at] ?? 'sample'));
    return pattern === PATHS.search ? `${path}?q=${encodeURIComponent(queries[at] ?? '')}` : path;
  });
  return [...new Set(urls)];
}

/** A few of this shop's pages for each route that the release renders on the server. */
export function samplePages(
  { description: { name, routes } }: Release,
  samples: Samples,
): Pick<RenderTarget, 'module' | 'pattern' | 'url'>[] {
  return [
    ...(name === SHELL ? [{ module: FRAME_MODULE, pattern: '*', url: SHOP_PATH }] : []),
    ...routes.flatMap(({ path: pattern, access, firstPaint: module }) =>
      module && access === 'public'
        ? sampleUrls(pattern, samples).map((url) => ({ module, pattern, url }))
        : [],
    ),
  ];
}
