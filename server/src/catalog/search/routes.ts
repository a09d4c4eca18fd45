import { facetsQuerySchema, productQuerySchema, type ProductQuery } from '@haat/shared-contracts/api/list';
import { requireCategory } from '../categories/categories';
import { productsReply } from '../products/replies';
import { listReply } from '../../platform/http/lists';
import { notFound } from '../../platform/http/refusal';
import { idParam, route, type Route } from '../../platform/http/route';
import type { Runtime } from '../../platform/runtime/runtime';
import { facetsOf } from './facets';
import { findProducts } from './find-products';
import { currentCatalogue } from './live-catalogue';
import { productList } from './product-list';
import { relatedIds } from './related';
import { besideProducts, facetsReply } from './replies';
import { searchToolRoutes } from './search-routes';

async function listProducts(
  runtime: Runtime,
  query: ProductQuery,
  categoryId?: string,
): ReturnType<Route['handle']> {
  const list = await productList(runtime, query, categoryId);
  return listReply('Products', query, list, list.reading);
}

export const searchRoutes = [
  route(
    {
      method: 'GET',
      path: '/api/products',
      access: 'public',
      summary: 'Lists products',
      reply: productsReply,
      besideData: besideProducts,
      query: productQuerySchema,
    },
    ({ runtime, query }) => listProducts(runtime, query),
  ),
  route(
    {
      method: 'GET',
      path: '/api/products/categories/:categoryId',
      access: 'public',
      summary: "Lists a category's products",
      reply: productsReply,
      besideData: besideProducts,
      params: idParam('categoryId'),
      query: productQuerySchema,
    },
    ({ runtime, params, query }) => listProducts(runtime, query, params.categoryId),
  ),
  route(
    {
      method: 'GET',
      path: '/api/products/facets',
      access: 'public',
      summary: 'Counts the products that each filter would show',
      reply: facetsReply,
      besideData: besideProducts,
      query: facetsQuerySchema,
    },
    async ({ runtime, query }) => {
      const index = await (await currentCatalogue(runtime)).index();
      const facets = facetsOf(index, query);
      const { reading } = findProducts(index, query, query.category || undefined);
      if (query.category && facets.total === 0) await requireCategory(runtime.db, query.category);
      return { msg: 'Filters', ...reading, data: facets };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/products/:productId/related',
      access: 'public',
      summary: 'Lists up to 10 products like this one',
      reply: productsReply,
      params: idParam('productId'),
    },
    async ({ runtime, params }) => {
      const { products, index } = await currentCatalogue(runtime);
      const [product] = await products.onSale([params.productId]);
      if (!product) throw notFound('product');
      return { msg: 'Related products', data: await products.onSale(relatedIds(await index(), product)) };
    },
  ),
  ...searchToolRoutes,
];
