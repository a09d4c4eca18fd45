import type { Product } from '@haat/shared-contracts/catalog/product';
import { insertRows } from '../../platform/database/rows';
import type { Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';
import { morePictureRows } from './product-columns';

/** Replaces a product's pictures, marks it as edited, and announces the change. The catalogue must be locked. */
export async function setPictures(
  trx: Trx,
  { _id: id, updatedAt }: Product,
  images: string[],
): Promise<void> {
  await trx
    .updateTable('products')
    // Always later than before, because it is how a stale copy of the product is detected.
    .set({ image_url: images[0], updated_at: Math.max(Date.now(), Date.parse(updatedAt) + 1) })
    .where('id', '=', id)
    .execute();
  await trx.deleteFrom('more_pictures').where('product_id', '=', id).execute();
  await insertRows(trx, 'more_pictures', morePictureRows(id, images));
  await raise(trx, 'product.changed', { productIds: [id] });
}
