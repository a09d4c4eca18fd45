import { productChangeSchema, newProductSchema } from '@haat/shared-contracts/catalog/product-inputs';
import { idParam, route } from '../../platform/http/route';
import { productOnSale } from '../search/live-catalogue';
import { archiveProduct } from './archive-products';
import { changeProduct } from './change-product';
import { createProduct } from './create-products';
import { manageRoutes } from './manage-routes';
import { productReply } from './replies';
import { unplacedStockRoutes } from '../stock/routes';

const params = idParam('productId');

export const productRoutes = [
  route(
    {
      method: 'POST',
      path: '/api/products',
      access: 'admin',
      summary: 'Adds a product',
      reply: productReply,
      body: newProductSchema,
      creates: true,
    },
    async ({ runtime, caller, body }) => ({
      msg: 'The product has been added',
      data: await createProduct(runtime, body, caller),
    }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/products/:productId',
      access: 'super-admin',
      summary: 'Changes the given fields of a product',
      reply: productReply,
      params,
      body: productChangeSchema,
    },
    async ({ runtime, caller, params, body, basedOn }) => ({
      msg: 'The product has been updated',
      data: await changeProduct(runtime, params.productId, body, caller, basedOn),
    }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/products/:productId',
      access: 'public',
      summary: 'One product',
      reply: productReply,
      params,
    },
    async ({ runtime, params }) => ({
      msg: 'Product',
      data: await productOnSale(runtime, params.productId),
    }),
  ),
  route(
    {
      method: 'DELETE',
      path: '/api/products/:productId',
      access: 'super-admin',
      summary: 'Archives a product',
      reply: productReply,
      params,
    },
    async ({ runtime, caller, params, basedOn }) => ({
      msg: 'The product has been deleted',
      data: await archiveProduct(runtime, params.productId, caller, basedOn),
    }),
  ),
  ...manageRoutes,
  ...unplacedStockRoutes,
];
