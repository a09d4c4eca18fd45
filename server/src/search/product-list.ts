import type { ProductSort } from '@haat/shared-contracts/api';
import type { Product } from '@haat/shared-contracts/entities';
import type { ProductQuery } from '@haat/shared-contracts/schemas/list';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { countOf } from '../database/count';
import { matchesSearch } from '../database/search';
import type { Db } from '../database/tables';
import type { List } from '../http/lists';
import { productsOf } from '../catalog/products';

/** Each has an index, with and without the category. Ties go by `seq` in the same direction. */
const SORTS: Record<ProductSort, { column?: 'price_paise' | 'sold'; direction: 'asc' | 'desc' }> = {
  relevance: { direction: 'desc' },
  newest: { direction: 'desc' },
  'price-asc': { column: 'price_paise', direction: 'asc' },
  'price-desc': { column: 'price_paise', direction: 'desc' },
  popular: { column: 'sold', direction: 'desc' },
};

interface Listed {
  id: string;
  seq: number;
  price_paise: number;
  sold: number;
}

function among(column: string, ids: string): RawBuilder<SqlBool> {
  return ids ? sql`${sql.ref(column)} in (${sql.join(ids.split(','))})` : sql`false`;
}

export function productList(db: Db, query: ProductQuery, categoryId?: string): List<Listed, Product> {
  const { column, direction } = SORTS[query.sort];
  let matching = db
    .selectFrom('products')
    .where('archived_at', 'is', null)
    .where(matchesSearch('products', query.q));
  if (categoryId) matching = matching.where('category_id', '=', categoryId);
  if (query.subCategories !== undefined)
    matching = matching.where(among('sub_category_id', query.subCategories));
  if (query.ids !== undefined) matching = matching.where(among('id', query.ids));

  return {
    order: query.sort,
    sortValue: (row) => (column ? row[column] : 0),
    count: () => countOf(matching),
    rows(after, limit) {
      const beyond = direction === 'asc' ? '>' : '<';
      let page = matching.select(['id', 'seq', 'price_paise', 'sold']);
      if (after && column) {
        page = page.where(({ eb, refTuple, tuple }) =>
          eb(refTuple(column, 'seq'), beyond, tuple(after.value, after.seq)),
        );
      } else if (after) {
        page = page.where('seq', beyond, after.seq);
      }
      return (column ? page.orderBy(column, direction) : page)
        .orderBy('seq', direction)
        .limit(limit)
        .execute();
    },
    present: (rows) => productsOf(db, rows),
  };
}
