import type { Category, SubCategory } from '@haat/shared-contracts/catalog/product';
import { toPaise } from '@haat/shared-contracts/money';
import type { Dialect } from '../../platform/database/dialect';
import { newId } from '../../platform/database/ids';
import { giveSlugs } from '../../platform/database/product-slugs';
import { searchText } from '../../platform/database/search';
import type { Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';
import type { GeneratedProduct } from './generate';

export interface Placement {
  category: Category;
  subCategory: SubCategory;
}

/** Generated products need none of the checks that typed ones get. Returns their ids. */
export async function writeProducts(
  trx: Trx,
  dialect: Dialect,
  generated: (GeneratedProduct & Placement & { imageUrl: string })[],
  sellerId: string,
): Promise<string[]> {
  const now = Date.now();
  const products = generated.map((product) => ({ ...product, id: newId(), slug: '' }));
  const variants = products.flatMap(({ id, price, variants: own }) =>
    own.map(({ options, stock }, position) => ({
      id: newId(),
      product_id: id,
      position,
      options: JSON.stringify(options),
      price_paise: toPaise(price),
      stock,
    })),
  );
  await giveSlugs(trx, products);
  await dialect.insertBulk(
    trx,
    'products',
    products.map(
      ({ id, slug, category, subCategory, title, brand, description, imageUrl, origin, price }) => ({
        id,
        slug,
        category_id: category._id,
        sub_category_id: subCategory._id,
        title,
        brand,
        description,
        origin,
        image_url: imageUrl,
        price_paise: toPaise(price),
        sold: 0,
        search_text: searchText(title, brand, category.name, subCategory.name),
        created_by: sellerId,
        created_at: now,
        updated_at: now,
      }),
    ),
  );
  await dialect.insertBulk(trx, 'variants', variants);
  const opening = variants
    .filter(({ stock }) => stock > 0)
    .map(({ id, stock }) => ({
      variant_id: id,
      change: stock,
      reason: 'opening',
      actor_id: sellerId,
      created_at: now,
    }));
  await dialect.insertBulk(trx, 'stock_ledger', opening);
  const ids = products.map(({ id }) => id);
  await raise(trx, 'product.changed', { productIds: ids });
  return ids;
}
