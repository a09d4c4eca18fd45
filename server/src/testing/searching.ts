import type { Product, SubCategory } from '@haat/shared-contracts/catalog/product';
import { toPaise } from '@haat/shared-contracts/money';
import { getCategory } from '../catalog/categories/categories';
import type { GeneratedProduct } from '../ops/seed/generate';
import { writeProducts } from '../ops/seed/write-products';
import type { Trx } from '../platform/database/tables';
import type { TestShop } from './test-shop';

export type Query = Record<string, string | number | boolean | string[] | undefined>;
export type Goods = Partial<Omit<GeneratedProduct, 'variants'>> & {
  subCategoryId?: string;
  variants?: (GeneratedProduct['variants'][number] & { price?: number })[];
};

export function queryString(query: Query) {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, String(value)]),
  );
  return new URLSearchParams(pairs).toString();
}

export const list = (t: TestShop, query: Query) => t.call(null, 'GET', `/api/products?${queryString(query)}`);

export const facets = (t: TestShop, query: Query) =>
  t.call(null, 'GET', `/api/products/facets?${queryString(query)}`);

export async function titles(t: TestShop, query: Query): Promise<string[]> {
  return (await list(t, query)).data.map(({ title }: Product) => title);
}

async function setVariantPrices(trx: Trx, productId: string, variants: Goods['variants'] = []) {
  if (variants.every(({ price }) => price === undefined)) return;
  const own = trx.updateTable('variants').where('product_id', '=', productId);
  for (const [position, { price }] of variants.entries()) {
    if (price)
      await own
        .where('position', '=', position)
        .set({ price_paise: toPaise(price) })
        .execute();
  }
  const lowest = trx
    .selectFrom('variants')
    .where('product_id', '=', productId)
    .select(({ fn }) => fn.min('price_paise').as('price'));
  await trx.updateTable('products').set({ price_paise: lowest }).where('id', '=', productId).execute();
}

/** Creates many products in one step, oldest first, and returns their ids. */
export async function stock(t: TestShop, goods: Goods[]) {
  const category = await getCategory(t.db, t.categoryId);
  const products = goods.map(({ subCategoryId = t.subCategoryId, ...fields }) => ({
    ...t.productInput(),
    origin: '',
    variants: [{ options: {}, stock: 10 }],
    category,
    subCategory: category.subCategories.find(({ _id }) => _id === subCategoryId) as SubCategory,
    ...fields,
  }));
  return t.db.transaction().execute(async (trx) => {
    const ids = await writeProducts(trx, t.runtime.dialect, products, t.owner._id);
    for (const [at, id] of ids.entries()) await setVariantPrices(trx, id, goods[at]?.variants);
    return ids;
  });
}
