import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Dialect } from '../../platform/database/dialect';
import { batchesOf } from '../../platform/database/rows';
import { searchText } from '../../platform/database/search';
import type { Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';

export type CategoryColumn = 'category_id' | 'sub_category_id';

/** A product is found by the names of its category and sub-category, so its text follows a rename. */
export async function refreshSearchText(
  trx: Trx,
  dialect: Dialect,
  column: CategoryColumn,
  id: string,
): Promise<void> {
  const products = await trx
    .selectFrom('products')
    .innerJoin('categories', 'categories.id', 'products.category_id')
    .innerJoin('sub_categories', 'sub_categories.id', 'products.sub_category_id')
    .select([
      'products.id',
      'title',
      'brand',
      'categories.name as category',
      'sub_categories.name as sub_category',
    ])
    .where(`products.${column}`, '=', id)
    // Checkout locks products in this order too, which prevents a deadlock.
    .orderBy('products.id')
    .execute();
  for (const batch of batchesOf(products, 1_000)) {
    await dialect.lockRows(
      trx,
      'products',
      batch.map((row) => row.id),
    );
    const rows = batch.map((row) => ({
      id: row.id,
      search_text: searchText(row.title, row.brand, row.category, row.sub_category),
    }));
    await dialect.updateBulk(trx, 'products', rows);
    await nextTurn();
  }
  await raise(trx, 'category.changed', { id });
}
