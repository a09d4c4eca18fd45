import type { Named } from '@haat/shared-contracts/api/reply-fields';
import type { Sale } from '@haat/shared-contracts/sales/sale';
import { indiaDate } from '../../platform/database/india-time';
import type { Db, Row } from '../../platform/database/tables';
import { pickedProducts } from '../picked-products';
import { idsIn } from '../search/filters';
import { termsOf } from './running-sales';

function stateOf({ starts_on, ends_on }: Row<'sales'>): Sale['state'] {
  const today = indiaDate(Date.now());
  if (today < starts_on) return 'scheduled';
  return today > ends_on ? 'ended' : 'running';
}

function named(_id: string, name: string | null): Named | null {
  return name === null ? null : { _id, name };
}

/** Every sale, or the one with that id. A category or collection that has been deleted is null, and its sale covers nothing. */
export async function readSales(db: Db, id?: string): Promise<Sale[]> {
  const rows = await db
    .selectFrom('sales')
    .leftJoin('categories', 'categories.id', 'sales.category_id')
    .leftJoin('sub_categories as sub', 'sub.id', 'sales.sub_category_id')
    .leftJoin('collections', 'collections.id', 'sales.collection_id')
    .selectAll('sales')
    .select(['categories.name as category', 'sub.name as sub_category', 'collections.title as collection'])
    .$if(id !== undefined, (query) => query.where('sales.id', '=', id ?? ''))
    .orderBy('ends_on', 'desc')
    .orderBy('sales.seq', 'desc')
    .execute();
  const sales: Sale[] = [];
  for (const row of rows) {
    sales.push({
      _id: row.id,
      ...termsOf(row),
      state: stateOf(row),
      category: named(row.category_id, row.category),
      subCategory: named(row.sub_category_id, row.sub_category),
      collection: named(row.collection_id, row.collection),
      products: await pickedProducts(db, idsIn(row.product_ids)),
    });
  }
  return sales;
}
