/** The lists that the database's own indexes can give: some products by id, and a plain listing while the index is built. */

import type { ProductQuery } from '@haat/shared-contracts/api/list';
import type { ProductSort } from '@haat/shared-contracts/api/protocol';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { countOf } from '../../platform/database/count';
import type { Db } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';
import { hasFilters, idsIn } from './filters';
import type { Ranked } from './first-in-order';

export type Listing = Pick<List<Ranked, unknown>, 'count' | 'rows'>;

/** Ties go by `seq` in the same direction. */
export const SORTS: Record<
  ProductSort,
  { column?: 'price_paise' | 'sold' | 'rating'; direction: 'asc' | 'desc' }
> = {
  relevance: { direction: 'desc' },
  newest: { direction: 'desc' },
  'price-asc': { column: 'price_paise', direction: 'asc' },
  'price-desc': { column: 'price_paise', direction: 'desc' },
  popular: { column: 'sold', direction: 'desc' },
  rating: { column: 'rating', direction: 'desc' },
};

function among(column: string, ids: string): RawBuilder<SqlBool> {
  return ids ? sql`${sql.ref(column)} in (${sql.join(idsIn(ids))})` : sql`false`;
}

/** The database has no index for a rating, nor for the price on a card, which depends on each variant's stock. */
export function needsIndex(query: ProductQuery): boolean {
  const { column = 'seq' } = SORTS[query.sort];
  return (
    Boolean(query.q) ||
    ['price_paise', 'rating'].includes(column) ||
    hasFilters({ ...query, subCategories: undefined })
  );
}

export function storedListing(db: Db, query: ProductQuery, categoryId?: string): Listing {
  const { column, direction } = SORTS[query.sort];
  let matching = db.selectFrom('products').where('archived_at', 'is', null).where('draft', '=', 0);
  if (categoryId) matching = matching.where('category_id', '=', categoryId);
  if (query.subCategories !== undefined)
    matching = matching.where(among('sub_category_id', query.subCategories));
  if (query.ids !== undefined) matching = matching.where(among('id', query.ids));

  return {
    count: () => countOf(matching),
    rows(after, limit) {
      const beyond = direction === 'asc' ? '>' : '<';
      const value = column ? sql.ref<number>(column) : sql.lit<number>(0);
      let page = matching.select(['id', 'seq', value.as('value')]);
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
  };
}
