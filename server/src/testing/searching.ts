import type { Product, SubCategory } from '@haat/shared-contracts/entities';
import { getCategory } from '../catalog/categories';
import type { GeneratedProduct } from '../seed/generate';
import { writeProducts } from '../seed/write-products';
import type { TestShop } from './test-shop';

export type Query = Record<string, string | number | boolean | string[] | undefined>;
export type Goods = Partial<GeneratedProduct> & { subCategoryId?: string };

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

/** Many products in one step, oldest first. Answers their ids. */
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
  return t.db.transaction().execute((trx) => writeProducts(trx, t.shop.dialect, products, t.owner._id));
}
