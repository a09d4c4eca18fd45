import type { Product } from '@haat/shared-contracts/catalog/product';
import type { Db } from '../platform/database/tables';

/** What a form shows of the products that were picked by hand, the newest first. */
export async function pickedProducts(
  db: Db,
  ids: string[],
): Promise<Pick<Product, '_id' | 'title' | 'imageUrl'>[]> {
  if (ids.length === 0) return [];
  return db
    .selectFrom('products')
    .select(['id as _id', 'title', 'image_url as imageUrl'])
    .where('id', 'in', ids)
    .orderBy('seq', 'desc')
    .execute();
}
