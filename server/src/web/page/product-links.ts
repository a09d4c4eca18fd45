import {
  categorySlug,
  HANDLE_PATTERN,
  handlePath,
  PATHS,
  productPath,
  SHOP_PATH,
} from '@haat/shared-contracts/paths';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Release } from '../releases/release';
import { isSamePath, matchRoute, type RouteMatch } from './match-route';

/** Shopify gives a product this link, and one under each of its collections. */
const PRODUCT_LINK = /^(\/collections\/[^/]+)?\/products\/([^/]+)\/?$/i;

interface Destination {
  match: RouteMatch | undefined;
  movedTo?: string;
}

async function isListing(db: Db, name: string): Promise<boolean> {
  const category = db.selectFrom('categories').select('id').where('slug', '=', categorySlug(name));
  return isSamePath(handlePath(name), SHOP_PATH) || (await category.executeTakeFirst()) !== undefined;
}

/** By its own handle, or else by the one that it had at its old shop. */
async function findProduct(
  db: Db,
  handle: string,
): Promise<Record<'id' | 'slug' | 'name', string> | undefined> {
  if (handle.includes('\0')) return undefined;
  const onSale = db
    .selectFrom('products')
    .innerJoin('categories', 'categories.id', 'products.category_id')
    .select(['products.id', 'products.slug', 'categories.name'])
    .where('archived_at', 'is', null)
    .where('draft', '=', 0);
  return (
    (await onSale.where('products.slug', '=', handle).executeTakeFirst()) ??
    onSale
      .where('handle', 'is not', null)
      .where(sql`lower(handle)`, '=', handle)
      .executeTakeFirst()
  );
}

/** Where a path leads, once products' readable URLs are counted. Any page or category of that path wins. */
export async function destinationOf(db: Db, releases: Release[], path: string): Promise<Destination> {
  const match = matchRoute(releases, path);
  const [, collection, encoded] = PRODUCT_LINK.exec(path) ?? [];
  if (!encoded || (match && match.route.path !== PATHS.listing)) return { match };
  const handle = decodeURIComponent(encoded).normalize().toLowerCase();
  if (await isListing(db, handle)) return { match };

  const product = await findProduct(db, handle);
  const page = matchRoute(releases, PATHS.productByHandle);
  if (!page) return { match, movedTo: product && productPath(product.name, product.id) };
  if (collection || (product && product.slug !== handle))
    return { match, movedTo: product && handlePath(product.slug) };
  return { match: { ...page, route: { ...page.route, path: HANDLE_PATTERN } } };
}
