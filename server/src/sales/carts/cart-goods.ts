import type { CartProduct } from '@haat/shared-contracts/carts/cart';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { isOnSale, loadProductsFor } from '../../catalog/products/products';
import { todaysSales } from '../../catalog/sale-prices/running-sales';
import type { Db } from '../../platform/database/tables';

/** Leaves out the description, the further pictures and the other variants, so every line is small. */
export function toCartProduct(product: Product, variantId: string): CartProduct {
  const { _id, title, imageUrl, brand, price, quantity, sold } = product;
  const { categoryObj, subCategoryObj, userObj, createdAt, updatedAt } = product;
  const variants = product.variants.filter((variant) => variant._id === variantId);
  return {
    _id,
    title,
    imageUrl,
    brand,
    price,
    quantity,
    sold,
    variants,
    categoryObj,
    subCategoryObj,
    userObj,
    createdAt,
    updatedAt,
  };
}

/** One entry for each of the variants that can be bought or is only sold out. */
export async function goodsOnSale(db: Db, variantIds: string[]): Promise<CartProduct[]> {
  const rows = await db
    .selectFrom('variants')
    .select(['id', 'product_id'])
    .where('id', 'in', variantIds)
    .where('retired_at', 'is', null)
    .orderBy('id')
    .execute();
  const products = await loadProductsFor(db, rows, await todaysSales(db));
  return rows.flatMap((row) => {
    const product = products.get(row.product_id);
    return product && isOnSale(product) ? [toCartProduct(product, row.id)] : [];
  });
}
