import type { Category, SubCategory } from '@haat/shared-contracts/entities';
import { toPaise } from '@haat/shared-contracts/money';
import { recordMoves } from '../catalog/stock-ledger';
import { newId } from '../database/ids';
import { insertRows } from '../database/rows';
import { searchText } from '../database/search';
import type { Trx } from '../database/tables';
import { markChanged } from '../search/changes';
import type { GeneratedProduct } from './generate';

export interface Shelf {
  category: Category;
  subCategory: SubCategory;
}

/** Generated products need none of the checks that typed ones get. Each variant's opening stock goes in the ledger. */
export async function writeProducts(
  trx: Trx,
  generated: (GeneratedProduct & Shelf & { imageUrl: string })[],
  sellerId: string,
): Promise<void> {
  const now = Date.now();
  const products = generated.map((product) => ({ ...product, id: newId() }));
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
  await insertRows(
    trx,
    'products',
    products.map(({ id, category, subCategory, title, brand, description, imageUrl, origin, price }) => ({
      id,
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
    })),
  );
  await insertRows(trx, 'variants', variants);
  const opening = variants
    .filter(({ stock }) => stock > 0)
    .map(({ id, product_id: productId, stock }) => ({ productId, variantId: id, change: stock }));
  await recordMoves(trx, opening, 'opening', sellerId);
  await markChanged(
    trx,
    products.map(({ id }) => id),
  );
}
