/** The shop's side of the comparison, read a batch at a time. */

import { batchesOf, groupBy } from '../../platform/database/rows';
import type { Db, Row } from '../../platform/database/tables';

export const BATCH = 500;
const SCAN = 5_000;

/** The columns of a product that an import decides. */
export type ProductColumns = Omit<
  Row<'products'>,
  'seq' | 'sold' | `rating${string}` | 'archived_at' | 'created_by' | 'created_at' | 'updated_at'
>;
export type VariantColumns = Omit<Row<'variants'>, 'retired_at'>;

export interface StoredProduct {
  row: Row<'products'>;
  /** Those that it still has, in their order. */
  variants: Row<'variants'>[];
  /** Those that it no longer has. */
  retired: Row<'variants'>[];
  images: string[];
  copies: Row<'picture_copies'>[];
}

export type ProductName = Pick<Row<'products'>, 'seq' | 'id' | 'handle' | 'title' | 'brand' | 'archived_at'>;

/** Retired ones included. */
export async function variantsByProduct(db: Db, ids: string[]): Promise<Map<string, Row<'variants'>[]>> {
  const variants = await db
    .selectFrom('variants')
    .selectAll()
    .where('product_id', 'in', ids)
    .orderBy('position')
    .execute();
  return groupBy(variants, (variant) => variant.product_id);
}

export async function loadStored(db: Db, ids: string[]): Promise<Map<string, StoredProduct>> {
  if (ids.length === 0) return new Map();
  const rows = await db.selectFrom('products').selectAll().where('id', 'in', ids).execute();
  const pictures = await db
    .selectFrom('more_pictures')
    .selectAll()
    .where('product_id', 'in', ids)
    .orderBy('position')
    .execute();
  const variantsOf = await variantsByProduct(db, ids);
  const copies = await db.selectFrom('picture_copies').selectAll().where('product_id', 'in', ids).execute();
  const copiesOf = groupBy(copies, (copy) => copy.product_id);
  const picturesOf = groupBy(pictures, (picture) => picture.product_id);
  return new Map(
    rows.map((row) => {
      const more = (picturesOf.get(row.id) ?? []).map((picture) => picture.image_url);
      const all = variantsOf.get(row.id) ?? [];
      const variants = all.filter(({ retired_at }) => retired_at === null);
      const retired = all.filter(({ retired_at }) => retired_at !== null);
      return [
        row.id,
        { row, variants, retired, images: [row.image_url, ...more], copies: copiesOf.get(row.id) ?? [] },
      ];
    }),
  );
}

/** For each of the values that a variant has in that column, the id of its product. */
export async function productsByVariant(
  db: Db,
  column: 'id' | 'sku' | 'product_id',
  values: string[],
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  for (const batch of batchesOf(values, BATCH)) {
    const rows = await db
      .selectFrom('variants')
      .select([`${column} as value`, 'product_id'])
      .where(column, 'in', batch)
      .where('retired_at', 'is', null)
      .execute();
    for (const { value, product_id } of rows) found.set(value ?? '', product_id);
  }
  return found;
}

/** For each SKU of a removed variant, the products that had it. */
export async function productsByRetiredSku(db: Db): Promise<Map<string, { id: string; title: string }[]>> {
  const rows = await db
    .selectFrom('variants')
    .innerJoin('products', 'products.id', 'variants.product_id')
    .select(['sku', 'products.id', 'title'])
    .where('retired_at', 'is not', null)
    .where('sku', 'is not', null)
    .execute();
  return groupBy(rows, ({ sku }) => sku ?? '');
}

/** Titles are compared without regard to case, which no index of both databases can do, so all are read. */
export async function* productNames(db: Db): AsyncGenerator<ProductName[]> {
  for (let after = 0; ;) {
    const rows: ProductName[] = await db
      .selectFrom('products')
      .select(['seq', 'id', 'handle', 'title', 'brand', 'archived_at'])
      .where('seq', '>', after)
      .orderBy('seq')
      .limit(SCAN)
      .execute();
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = last.seq;
  }
}
