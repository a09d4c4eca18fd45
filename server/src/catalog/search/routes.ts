import type { Readable } from 'node:stream';
import type { ProductQuery } from '@haat/shared-contracts/api/list';
import { getProduct, getProductByHandle } from '@haat/shared-contracts/catalog/calls';
import * as calls from '@haat/shared-contracts/search/calls';
import type { ProductListReply } from '@haat/shared-contracts/search/facets';
import { notFound } from '../../platform/errors/refusal';
import { listReply } from '../../platform/http/lists';
import { route } from '../../platform/routing/route';
import type { Runtime } from '../../platform/runtime/runtime';
import { requireCategory } from '../categories/categories';
import { facetsOf } from './facets';
import { findProducts } from './find-products';
import { currentCatalogue, productOnSale } from './live-catalogue';
import { productList } from './product-list';
import { relatedIds } from './related';
import { searchToolRoutes } from './search-routes';

async function listProducts(
  runtime: Runtime,
  query: ProductQuery,
  categoryId?: string,
): Promise<ProductListReply | Readable> {
  const list = await productList(runtime, query, categoryId);
  return listReply('Products', query, list, list.reading);
}

export const searchRoutes = [
  route(calls.listProducts, ({ runtime, query }) => listProducts(runtime, query)),
  route(calls.listCategoryProducts, ({ runtime, params, query }) =>
    listProducts(runtime, query, params.categoryId),
  ),
  route(calls.getFacets, async ({ runtime, query }) => {
    const index = await (await currentCatalogue(runtime)).index();
    const facets = facetsOf(index, query);
    const { reading } = findProducts(index, query, query.category || undefined);
    if (query.category && facets.total === 0) await requireCategory(runtime.db, query.category);
    return { msg: 'Filters', ...reading, data: facets };
  }),
  route(getProduct, async ({ runtime, params }) => ({
    msg: 'Product',
    data: await productOnSale(runtime, params.productId),
  })),
  route(getProductByHandle, async ({ runtime, params }) => {
    const slug = params.handle.normalize().toLowerCase();
    const row = await runtime.db
      .selectFrom('products')
      .select('id')
      .where('slug', '=', slug)
      .executeTakeFirst();
    if (!row) throw notFound('product');
    return { msg: 'Product', data: await productOnSale(runtime, row.id) };
  }),
  route(calls.listRelatedProducts, async ({ runtime, params }) => {
    const { products, index } = await currentCatalogue(runtime);
    const [product] = await products.onSale([params.productId]);
    if (!product) throw notFound('product');
    return { msg: 'Related products', data: await products.onSale(relatedIds(await index(), product)) };
  }),
  ...searchToolRoutes,
];
