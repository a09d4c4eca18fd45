/** A cancelled, rejected or returned order gives its pieces back to their variant, which may have been removed since. */

import type { Variant } from '@haat/shared-contracts/catalog/product';
import type { UnplacedStock } from '@haat/shared-contracts/catalog/stock';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { counted } from '@haat/shared-contracts/text/counted';
import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { loadProducts } from './products';

const MAX_LISTED = 200;
const MAX_NAMED = 3;
/** The bound is a literal, or the partial index would go unused. */
const IS_UNPLACED = sql<SqlBool>`retired_at is not null and stock > 0`;

export async function listUnplacedStock(db: Db, productIds?: string[]): Promise<UnplacedStock[]> {
  if (productIds?.length === 0) return [];
  const rows = await db
    .selectFrom('variants')
    .selectAll()
    .where(IS_UNPLACED)
    .$if(productIds !== undefined, (query) => query.where('product_id', 'in', productIds ?? []))
    .orderBy('product_id')
    .orderBy('position')
    .orderBy('id')
    .limit(MAX_LISTED)
    .execute();
  const products = await loadProducts(
    db,
    rows.map((row) => row.product_id),
  );
  return rows.flatMap((row) => {
    const product = products.get(row.product_id);
    if (!product) return [];
    return {
      _id: row.id,
      productId: product._id,
      title: product.title,
      options: JSON.parse(row.options) as Variant['options'],
      quantity: row.stock,
      variants: product.variants.map(({ _id, options, quantity }) => ({ _id, options, quantity })),
    };
  });
}

/** A sentence to add to the reply about these orders. It is empty unless they left unplaced stock. */
export async function unplacedStockNote(db: Db, orderIds: string[]): Promise<string> {
  if (orderIds.length === 0) return '';
  const rows = await db
    .selectFrom('variants')
    .innerJoin('products', 'products.id', 'variants.product_id')
    .select(['title', 'options', 'stock'])
    .where(IS_UNPLACED)
    .where(
      'variants.id',
      'in',
      db.selectFrom('order_lines').select('variant_id').where('order_id', 'in', orderIds),
    )
    .orderBy('variants.id')
    .execute();
  if (rows.length === 0) return '';
  const named = rows
    .slice(0, MAX_NAMED)
    .map(
      (row) =>
        `${counted(row.stock, 'piece')} of ${lineName(row.title, JSON.parse(row.options) as Variant['options'])}`,
    );
  const more = rows.length > MAX_NAMED ? ' and more' : '';
  return `. ${named.join(', ')}${more} came back to a variant that is no longer on sale. Say where they go in Manage Products`;
}
