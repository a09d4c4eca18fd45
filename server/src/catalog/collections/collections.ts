import type { ProductQuery } from '@haat/shared-contracts/api/list';
import { splitTags } from '@haat/shared-contracts/catalog/tags';
import type { Collection, FullCollection } from '@haat/shared-contracts/collections/collection';
import { toRupees } from '@haat/shared-contracts/money';
import type { Db, Row } from '../../platform/database/tables';
import { pickedProducts } from '../picked-products';
import { idsIn } from '../search/filters';

type Stored = Row<'collections'>;

export function findCollection(db: Db, by: 'id' | 'slug', value: string): Promise<Stored | undefined> {
  return db.selectFrom('collections').selectAll().where(by, '=', value).executeTakeFirst();
}

/** The filters that give its products. */
export function filtersOf({ product_ids, tags, brand, max_price_paise }: Stored): Partial<ProductQuery> {
  if (product_ids) return { ids: product_ids };
  return {
    ...(tags && { tag: splitTags(tags) }),
    ...(brand && { brand: [brand] }),
    ...(max_price_paise !== null && { maxPrice: toRupees(max_price_paise) }),
  };
}

export function toCollection({ id, title, slug, description }: Stored): Collection {
  return { _id: id, title, slug, description };
}

export async function toFullCollection(db: Db, row: Stored): Promise<FullCollection> {
  return {
    ...toCollection(row),
    products: await pickedProducts(db, idsIn(row.product_ids)),
    tags: row.tags,
    brand: row.brand,
    maxPrice: row.max_price_paise === null ? null : toRupees(row.max_price_paise),
  };
}
