import {
  facetsQuerySchema,
  productQuerySchema,
  type ProductQuery,
} from '@haat/shared-contracts/api/list';
import { requireCategory } from '../categories/categories';
import { productsReply } from '../products/replies';
import { listReply } from '../../platform/http/lists';
import { notFound } from '../../platform/http/refusal';
import { idParam, route, type Route } from '../../platform/http/route';
import type { Shop } from '../../platform/runtime/runtime';
import { facetsOf } from './facets';
import { currentCatalogue } from './live-catalogue';
import { productList } from './product-list';
import { relatedIds } from './related';
import { besideProducts, facetsReply } from './replies';

async function listProducts(
  shop: Shop,
  query: ProductQuery,
  categoryId?: string,
): ReturnType<Route['handle']> {
  const list = await productList(shop, query, categoryId);
  return listReply('Products', query, list, { correctedQuery: list.correctedQuery });
}

export const searchRoutes = [
  route({
    method: 'GET',
    path: '/api/products',
    access: 'public',
    summary: 'Lists products',
    answers: productsReply,
    besideData: besideProducts,
    query: productQuerySchema,
    handle: ({ shop, query }) => listProducts(shop, query),
  }),
  route({
    method: 'GET',
    path: '/api/products/categories/:categoryId',
    access: 'public',
    summary: "Lists a category's products",
    answers: productsReply,
    besideData: besideProducts,
    params: idParam('categoryId'),
    query: productQuerySchema,
    handle: ({ shop, params, query }) => listProducts(shop, query, params.categoryId),
  }),
  route({
    method: 'GET',
    path: '/api/products/facets',
    access: 'public',
    summary: 'Counts the products that each filter would show',
    answers: facetsReply,
    query: facetsQuerySchema,
    async handle({ shop, query }) {
      const facets = facetsOf(await (await currentCatalogue(shop)).index(), query);
      if (query.category && facets.total === 0) await requireCategory(shop.db, query.category);
      return { msg: 'Filters', data: facets };
    },
  }),
  route({
    method: 'GET',
    path: '/api/products/:productId/related',
    access: 'public',
    summary: 'Lists up to 10 products like this one',
    answers: productsReply,
    params: idParam('productId'),
    async handle({ shop, params }) {
      const { products, index } = await currentCatalogue(shop);
      const [product] = await products.onSale([params.productId]);
      if (!product) throw notFound('product');
      return { msg: 'Related products', data: await products.onSale(relatedIds(await index(), product)) };
    },
  }),
];
