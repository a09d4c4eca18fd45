import type { Product } from '@haat/shared-contracts/catalog/product';
import type { SelectQueryBuilder } from 'kysely';
import { countOf } from '../../platform/database/count';
import { newestFirst } from '../../platform/database/newest-first';
import { matchesSearch } from '../../platform/database/search';
import type { Db, Tables } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';
import { getProduct, productsOf } from '../products/products';
import { todaysSales } from '../sale-prices/running-sales';

function savedBy(db: Db, userId: string): SelectQueryBuilder<Tables, 'wishlist' | 'products', object> {
  return db
    .selectFrom('wishlist')
    .innerJoin('products', 'products.id', 'wishlist.product_id')
    .where('user_id', '=', userId)
    .where('archived_at', 'is', null)
    .where('draft', '=', 0);
}

export function wishlistOf(
  db: Db,
  userId: string,
  search?: string,
): List<{ id: string; seq: number }, Product> {
  const matching = savedBy(db, userId).where(matchesSearch('products', search));
  return {
    order: 'saved',
    count: () => countOf(matching),
    rows: newestFirst(matching.select(['products.id', 'wishlist.seq']), 'wishlist.seq'),
    present: async (rows) => productsOf(db, rows, await todaysSales(db)),
  };
}

export async function wishlistIds(db: Db, userId: string): Promise<string[]> {
  const rows = await savedBy(db, userId).select('products.id').orderBy('wishlist.seq', 'desc').execute();
  return rows.map(({ id }) => id);
}

export async function isSaved(db: Db, userId: string, productId: string): Promise<boolean> {
  return (await countOf(savedBy(db, userId).where('product_id', '=', productId))) > 0;
}

export async function addToWishlist(db: Db, userId: string, productId: string): Promise<void> {
  await getProduct(db, productId);
  await db
    .insertInto('wishlist')
    .values({ user_id: userId, product_id: productId })
    .onConflict((conflict) => conflict.columns(['user_id', 'product_id']).doNothing())
    .execute();
}

export async function removeFromWishlist(db: Db, userId: string, productId: string): Promise<void> {
  await db.deleteFrom('wishlist').where('user_id', '=', userId).where('product_id', '=', productId).execute();
}
