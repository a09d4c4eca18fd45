import { categorySlug, productPath } from '@haat/shared-contracts/paths';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';

/** Shopify gives a product this link, and one under each of its collections. */
const PRODUCT_LINK = /^(?:\/collections\/[^/]+)?\/products\/([^/]+)\/?$/i;

/** Where the link that an imported product had at its old shop now leads. A category of the same name wins. */
export async function pathOfImportedLink(db: Db, path: string): Promise<string | undefined> {
  const handle = decodeURIComponent(PRODUCT_LINK.exec(path)?.[1] ?? '').toLowerCase();
  if (!handle || handle.includes('\0')) return undefined;
  const product = await db
    .selectFrom('products')
    .innerJoin('categories', 'categories.id', 'products.category_id')
    .select(['products.id', 'categories.name'])
    .where('handle', 'is not', null)
    .where(sql`lower(handle)`, '=', handle)
    .where('archived_at', 'is', null)
    .where('draft', '=', 0)
    .executeTakeFirst();
  if (!product) return undefined;
  const category = await db
    .selectFrom('categories')
    .select('id')
    .where('slug', '=', categorySlug(handle))
    .executeTakeFirst();
  return category ? undefined : productPath(product.name, product.id);
}
