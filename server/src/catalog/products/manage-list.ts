import type { ManageSort } from '@haat/shared-contracts/catalog/manage-products';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ManageFilters } from '@haat/shared-contracts/catalog/product-inputs';
import { LOW_STOCK } from '@haat/shared-contracts/catalog/variants';
import { sql, type SqlBool } from 'kysely';
import { countOf } from '../../platform/database/count';
import { contains, matchesSearch } from '../../platform/database/search';
import type { Db, Row } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';
import { productsOf } from './products';

const ORDERS: Record<ManageSort, { column?: 'price_paise' | 'sold'; direction: 'asc' | 'desc' }> = {
  newest: { direction: 'desc' },
  oldest: { direction: 'asc' },
  'price-asc': { column: 'price_paise', direction: 'asc' },
  'price-desc': { column: 'price_paise', direction: 'desc' },
  popular: { column: 'sold', direction: 'desc' },
};

/** The bound is a literal, or the partial index on low stock would go unused. */
const RUNNING_LOW = sql<SqlBool>`products.id in (
  select product_id from variants where stock <= ${sql.lit(LOW_STOCK)} and retired_at is null)`;

type Listed = Pick<Row<'products'>, 'id' | 'seq' | 'price_paise' | 'sold'>;

/** Unlike the shop's own lists, it includes drafts and archived products. */
export function manageList(
  db: Db,
  { q, state, stock, sort }: ManageFilters & { q?: string },
): List<Listed, Product> {
  const { column, direction } = ORDERS[sort];
  let matching = db.selectFrom('products').where('archived_at', state === 'archived' ? 'is not' : 'is', null);
  if (state === 'live' || state === 'draft')
    matching = matching.where('draft', '=', state === 'draft' ? 1 : 0);
  if (stock) matching = matching.where(RUNNING_LOW);
  if (q) {
    const owners = sql`select product_id from variants
      where sku is not null and retired_at is null and ${contains(sql`lower(sku)`, q.toLowerCase())}`;
    matching = matching.where(sql<SqlBool>`(${matchesSearch('products', q)} or products.id in (${owners}))`);
  }
  const beyond = direction === 'asc' ? '>' : '<';
  return {
    order: sort,
    sortValue: (row) => (column ? row[column] : 0),
    count: () => countOf(matching),
    rows(after, limit) {
      let page = matching.select(['id', 'seq', 'price_paise', 'sold']).limit(limit);
      if (after) {
        page = page.where((eb) =>
          column
            ? eb(eb.refTuple(column, 'seq'), beyond, eb.tuple(after.value, after.seq))
            : eb('seq', beyond, after.seq),
        );
      }
      return (column ? page.orderBy(column, direction) : page).orderBy('seq', direction).execute();
    },
    present: (rows) => productsOf(db, rows),
  };
}
