/** The last part of a product's readable URL. It lives here because a migration gives one to older products. */

import { categorySlug, PATHS } from '@haat/shared-contracts/paths';
import { batchesOf } from './rows';
import type { Db, Row } from './tables';

type Unnamed = Pick<Row<'products'>, 'id' | 'title' | 'slug'> & { handle?: string | null };

const MAX_TITLE_LETTERS = 80;
const PAGE_SLUGS = Object.values(PATHS).flatMap((path) => /^\/products\/(\w+)/.exec(path)?.[1] ?? []);

/** A handle stays as it was at the old shop. Those that an import made up, to tell namesakes apart, are not readable. */
function fromHandle({ handle }: Unnamed): string | undefined {
  if (!handle || /^woocommerce-\d+$|^[0-9a-f]{24}$/.test(handle)) return undefined;
  return /^[\p{L}\p{M}\p{N}_-]+$/u.test(handle) ? handle.normalize().toLowerCase() : categorySlug(handle);
}

function fromTitle({ title }: Unnamed): string {
  const plain = title.replace(/['’]/g, '');
  const short =
    plain.length > MAX_TITLE_LETTERS ? Array.from(plain).slice(0, MAX_TITLE_LETTERS).join('') : plain;
  return categorySlug(short) || 'product';
}

/** For a product whose first choice is taken. */
export function withIdSuffix(slug: string, id: string): string {
  return `${slug}-${id.slice(-6)}`;
}

/**
 * Gives each a `slug` that no page, category or other product has. Those that came with a handle choose first.
 * The released migration 024 calls this, so its results must not change, and it may read no newer column.
 * `product-slugs.test.ts` pins the results. For a new rule, write a new function.
 */
export async function giveSlugs(db: Db, products: Unnamed[], useHandles = true): Promise<void> {
  const categories = await db.selectFrom('categories').select('slug').execute();
  const taken = new Set([...PAGE_SLUGS, ...categories.map(({ slug }) => slug)]);
  const inTurn = products.toSorted((a, b) => Number(!a.handle) - Number(!b.handle));
  for (let waiting of batchesOf(inTurn, 500)) {
    for (const product of waiting) product.slug = (useHandles && fromHandle(product)) || fromTitle(product);
    while (waiting.length > 0) {
      const wanted = waiting.map(({ slug }) => slug);
      const stored = await db.selectFrom('products').select('slug').where('slug', 'in', wanted).execute();
      for (const { slug } of stored) taken.add(slug);
      const refused: Unnamed[] = [];
      for (const product of waiting) {
        if (taken.has(product.slug)) refused.push(product);
        taken.add(product.slug);
      }
      for (const product of refused) product.slug = withIdSuffix(product.slug, product.id);
      waiting = refused;
    }
  }
}
