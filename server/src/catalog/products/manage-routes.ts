import { listQuerySchema } from '@haat/shared-contracts/api/list';
import { manageFiltersSchema, productIdsSchema } from '@haat/shared-contracts/catalog/product-inputs';
import { listReply } from '../../platform/http/lists';
import { route } from '../../platform/routing/route';
import { countReply } from '@haat/shared-contracts/api/reply-fields';
import { returnsAsDraft, setArchived } from './archive-products';
import { manageList } from './manage-list';
import { getProduct } from './products';
import { productReply, productsReply, stockHistoryReply } from './replies';
import { stockHistory } from '../stock/stock-history';
import { idParam } from '@haat/shared-contracts/api/input-fields';

const params = idParam('productId');

function productsHave(count: number): string {
  return count === 1 ? '1 product has' : `${count} products have`;
}

export const manageRoutes = [
  route(
    {
      method: 'GET',
      path: '/api/manage/products',
      access: 'super-admin',
      summary: 'Lists products, with drafts, or the archived ones',
      reply: productsReply,
      query: listQuerySchema.concat(manageFiltersSchema),
    },
    ({ runtime, query }) => listReply('Products', query, manageList(runtime.db, query)),
  ),
  route(
    {
      method: 'GET',
      path: '/api/manage/products/:productId',
      access: 'super-admin',
      summary: 'One product, even if it is a draft or archived',
      reply: productReply,
      params,
    },
    async ({ runtime, params }) => ({
      msg: 'Product',
      data: await getProduct(runtime.db, params.productId, () => true),
    }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/manage/products/:productId/stock',
      access: 'super-admin',
      summary: "Lists every change of a product's stock, newest first",
      reply: stockHistoryReply,
      params,
      query: listQuerySchema.omit(['q']),
    },
    async ({ runtime, params, query }) => {
      await getProduct(runtime.db, params.productId, () => true);
      return listReply('Stock history', query, stockHistory(runtime.db, params.productId));
    },
  ),
  route(
    {
      method: 'POST',
      path: '/api/manage/products/archive',
      access: 'super-admin',
      summary: 'Archives several products',
      reply: countReply,
      body: productIdsSchema,
    },
    async ({ runtime, caller, body, basedOn }) => {
      const count = (await setArchived(runtime, body.ids, true, caller, basedOn)).length;
      return { msg: `${productsHave(count)} been archived`, data: { count } };
    },
  ),
  route(
    {
      method: 'POST',
      path: '/api/manage/products/restore',
      access: 'super-admin',
      summary: 'Restores several archived products',
      reply: countReply,
      body: productIdsSchema,
    },
    async ({ runtime, caller, body, basedOn }) => {
      const restored = await setArchived(runtime, body.ids, false, caller, basedOn);
      const held = restored.filter(returnsAsDraft).length;
      const note =
        held > 0
          ? `. ${productsHave(held)} gone to the drafts, because the price with tax is now above the MRP`
          : '';
      return {
        msg: `${productsHave(restored.length)} been restored${note}`,
        data: { count: restored.length },
      };
    },
  ),
];
