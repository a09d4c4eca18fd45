import type { Product, Variant } from '@haat/shared-contracts/entities';
import { toRupees } from '@haat/shared-contracts/money';
import { groupBy } from '../database/rows';
import type { Db, Row } from '../database/tables';
import { timestampsOf } from '../database/timestamps';
import { notFound } from '../http/refusal';

export interface StoredProduct {
  product: Product;
  archived: boolean;
}

function toVariant(row: Row<'variants'>): Variant {
  return {
    _id: row.id,
    options: JSON.parse(row.options) as Variant['options'],
    sku: row.sku,
    price: toRupees(row.price_paise),
    mrp: row.mrp_paise === null ? null : toRupees(row.mrp_paise),
    quantity: row.stock,
  };
}

/** By id, archived ones included. An id that never existed has no entry. */
export async function loadProducts(db: Db, ids: string[]): Promise<Map<string, StoredProduct>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom('products')
    .innerJoin('categories', 'categories.id', 'products.category_id')
    .innerJoin('sub_categories', 'sub_categories.id', 'products.sub_category_id')
    .innerJoin('users', 'users.id', 'products.created_by')
    .selectAll('products')
    .select(['categories.name as category', 'sub_categories.name as sub_category', 'users.username'])
    .where('products.id', 'in', ids)
    .execute();
  const variantRows = await db
    .selectFrom('variants')
    .selectAll()
    .where('product_id', 'in', ids)
    .orderBy('position')
    .execute();
  const variantsOf = groupBy(variantRows, (row) => row.product_id);

  return new Map(
    rows.map((row) => {
      const variants = (variantsOf.get(row.id) ?? []).map(toVariant);
      const product: Product = {
        _id: row.id,
        title: row.title,
        description: row.description,
        imageUrl: row.image_url,
        brand: row.brand,
        price: toRupees(row.price_paise),
        quantity: variants.reduce((sum, variant) => sum + variant.quantity, 0),
        sold: row.sold,
        variants,
        categoryObj: { _id: row.category_id, name: row.category },
        subCategoryObj: { _id: row.sub_category_id, name: row.sub_category },
        userObj: { _id: row.created_by, username: row.username },
        ...timestampsOf(row),
      };
      return [row.id, { product, archived: row.archived_at !== null }];
    }),
  );
}

/** The products that the rows name, in the rows' order. */
export async function productsOf(db: Db, rows: { id: string }[]): Promise<Product[]> {
  const stored = await loadProducts(
    db,
    rows.map(({ id }) => id),
  );
  return rows.flatMap(({ id }) => stored.get(id)?.product ?? []);
}

/** A product that is on sale. */
export async function getProduct(db: Db, id: string): Promise<Product> {
  const stored = (await loadProducts(db, [id])).get(id);
  if (!stored || stored.archived) throw notFound('product');
  return stored.product;
}
