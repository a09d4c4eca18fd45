import { placementSchema, unplacedStockQuerySchema } from '@haat/shared-contracts/catalog/stock-inputs';
import { route } from '../../platform/routing/route';
import { placeStock } from './place-stock';
import { productReply, unplacedStockReply } from './replies';
import { listUnplacedStock } from './unplaced-stock';
import { idParam } from '@haat/shared-contracts/api/input-fields';

export const unplacedStockRoutes = [
  route(
    {
      method: 'GET',
      path: '/api/manage/unplaced-stock',
      access: 'super-admin',
      summary: 'Lists the pieces that came back to removed variants, for up to 200 variants',
      reply: unplacedStockReply,
      query: unplacedStockQuerySchema,
    },
    async ({ runtime, query }) => ({
      msg: 'Unplaced stock',
      data: await listUnplacedStock(runtime.db, query.productIds?.split(',')),
    }),
  ),
  route(
    {
      method: 'POST',
      path: '/api/manage/unplaced-stock/:variantId',
      access: 'super-admin',
      summary: "Moves a removed variant's pieces to the product's other variants, or writes them off",
      reply: productReply,
      params: idParam('variantId'),
      body: placementSchema,
    },
    async ({ runtime, caller, params, body, basedOn }) => ({
      msg: 'The stock has been updated',
      data: await placeStock(runtime, params.variantId, body, caller, basedOn),
    }),
  ),
];
