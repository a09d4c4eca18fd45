import { productChangeSchema, newProductSchema } from '@haat/shared-contracts/catalog/product-inputs';
import { route } from '../../platform/routing/route';
import { productOnSale } from '../search/live-catalogue';
import { archiveProduct } from './archive-products';
import { changeProduct } from './change-product';
import { createProduct } from './create-products';
import { manageRoutes } from './manage-routes';
import { productReply } from './replies';
import { unplacedStockRoutes } from './stock-routes';
import { previewTaxSwitch } from '../tax/tax-switch';
import { taxSwitchReply } from '../../core/settings/replies';
import { idParam } from '@haat/shared-contracts/api/input-fields';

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
  route(
    {
      method: 'GET',
      path: '/api/settings/tax/switch',
      access: 'super-admin',
      summary: "What switching 'Prices include tax' would do. Null if it would change no price",
      reply: taxSwitchReply.nullable(),
    },
    async ({ runtime }) => ({ msg: 'Switching the tax', data: await previewTaxSwitch(runtime.db) }),
  ),
  ...manageRoutes,
  ...unplacedStockRoutes,
];
