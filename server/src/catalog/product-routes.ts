import { productQuerySchema } from '@haat/shared-contracts/schemas/list';
import { productChangeSchema, productSchema } from '@haat/shared-contracts/schemas/product';
import { listReply } from '../http/lists';
import { idParam, route } from '../http/route';
import { requireCategory } from './categories';
import { archiveProduct, changeProduct, createProduct } from './edit-products';
import { productList } from './product-list';
import { getProduct } from './products';

const params = idParam('productId');

export const productRoutes = [
  route({
    method: 'POST',
    path: '/api/products',
    access: 'admin',
    summary: 'Adds a product',
    answers: 'product',
    body: productSchema,
    handle: async ({ shop, caller, body }) => ({
      msg: 'The product has been added',
      data: await createProduct(shop, body, caller._id),
    }),
  }),
  route({
    method: 'PUT',
    path: '/api/products/:productId',
    access: 'super-admin',
    summary: 'Changes the given fields of a product',
    answers: 'product',
    params,
    body: productChangeSchema,
    handle: async ({ shop, caller, params, body }) => ({
      msg: 'The product has been updated',
      data: await changeProduct(shop, params.productId, body, caller._id),
    }),
  }),
  route({
    method: 'GET',
    path: '/api/products',
    access: 'public',
    summary: 'Lists products',
    answers: 'products',
    query: productQuerySchema,
    handle: ({ shop, query }) => listReply('Products', query, productList(shop.db, query)),
  }),
  route({
    method: 'GET',
    path: '/api/products/:productId',
    access: 'public',
    summary: 'One product',
    answers: 'product',
    params,
    handle: async ({ shop, params }) => ({
      msg: 'Product',
      data: await getProduct(shop.db, params.productId),
    }),
  }),
  route({
    method: 'GET',
    path: '/api/products/categories/:categoryId',
    access: 'public',
    summary: "Lists a category's products",
    answers: 'products',
    params: idParam('categoryId'),
    query: productQuerySchema,
    async handle({ shop, params, query }) {
      await requireCategory(shop.db, params.categoryId);
      return listReply('Products', query, productList(shop.db, query, params.categoryId));
    },
  }),
  route({
    method: 'DELETE',
    path: '/api/products/:productId',
    access: 'super-admin',
    summary: 'Archives a product',
    answers: 'product',
    params,
    handle: async ({ shop, params }) => ({
      msg: 'The product has been deleted',
      data: await archiveProduct(shop, params.productId),
    }),
  }),
];
