import { productQuerySchema } from '@haat/shared-contracts/schemas/list';
import { requireCategory } from '../catalog/categories';
import { listReply } from '../http/lists';
import { idParam, route } from '../http/route';
import { productList } from './product-list';
import { productsReply } from '../catalog/replies';

export const searchRoutes = [
  route({
    method: 'GET',
    path: '/api/products',
    access: 'public',
    summary: 'Lists products',
    answers: productsReply,
    query: productQuerySchema,
    handle: ({ shop, query }) => listReply('Products', query, productList(shop.db, query)),
  }),
  route({
    method: 'GET',
    path: '/api/products/categories/:categoryId',
    access: 'public',
    summary: "Lists a category's products",
    answers: productsReply,
    params: idParam('categoryId'),
    query: productQuerySchema,
    async handle({ shop, params, query }) {
      await requireCategory(shop.db, params.categoryId);
      return listReply('Products', query, productList(shop.db, query, params.categoryId));
    },
  }),
];
