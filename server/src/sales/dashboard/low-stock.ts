import { LOW_STOCK } from '@haat/shared-contracts/catalog/variants';
import type { LowVariant } from '@haat/shared-contracts/dashboard/dashboard';
import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';

interface LowRow {
  seq: number;
  id: string;
  product_id: string;
  title: string;
  options: string;
  sku: string | null;
  stock: number;
}

/** These must match their partial indexes word for word, or the databases will not use them. */
const IS_LOW = sql<SqlBool>`variants.stock <= ${sql.lit(LOW_STOCK)} and variants.retired_at is null`;
const OFF_SALE = sql<SqlBool>`(products.archived_at is not null or products.draft = 1)`;

/** A variant has no `seq`, so its product's and its own position make one. */
const VARIANT_SEQ = sql<number>`products.seq * 1000 + variants.position`;

/** Few products are off sale, so subtracting their variants is quicker than a join on every variant. */
export async function countLowStock(db: Db): Promise<number> {
  const low = db
    .selectFrom('variants')
    .select(sql<number>`count(*)`.as('count'))
    .where(IS_LOW);
  const offSale = low.where('product_id', 'in', db.selectFrom('products').select('id').where(OFF_SALE));
  return (await db.selectNoFrom(sql<number>`${low} - ${offSale}`.as('count')).executeTakeFirstOrThrow())
    .count;
}

/** The variants on sale that are running out, the fewest pieces first. */
export function lowStockList(db: Db): List<LowRow, LowVariant> {
  const low = db
    .selectFrom('variants')
    .innerJoin('products', 'products.id', 'variants.product_id')
    .select(['variants.id', 'product_id', 'title', 'options', 'sku', 'stock', VARIANT_SEQ.as('seq')])
    .where(IS_LOW)
    .where(sql<SqlBool>`not ${OFF_SALE}`);
  return {
    order: 'stock',
    sortValue: ({ stock }) => stock,
    count: () => countLowStock(db),
    rows: (after, limit) =>
      (after
        ? low.where(sql<SqlBool>`(variants.stock, ${VARIANT_SEQ}) > (${after.value}, ${after.seq})`)
        : low
      )
        .orderBy('stock')
        .orderBy(VARIANT_SEQ)
        .limit(limit)
        .execute(),
    present: (rows) =>
      rows.map((row) => ({
        productId: row.product_id,
        _id: row.id,
        title: row.title,
        options: JSON.parse(row.options) as LowVariant['options'],
        sku: row.sku,
        quantity: row.stock,
      })),
  };
}
