import { withIdSuffix } from '../../platform/database/product-slugs';
import type { Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';

/** A category's listing wins its path, so a product that was there moves aside. Call it once categories have changed. */
export async function freeListingPaths(trx: Trx): Promise<void> {
  const hidden = await trx
    .selectFrom('products')
    .select(['id', 'slug'])
    .where('slug', 'in', trx.selectFrom('categories').select('slug'))
    .execute();
  for (const { id, slug } of hidden) {
    await trx
      .updateTable('products')
      .set({ slug: withIdSuffix(slug, id) })
      .where('id', '=', id)
      .execute();
    await raise(trx, 'product.changed', { productIds: [id] });
  }
}
