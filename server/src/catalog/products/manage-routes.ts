import * as calls from '@haat/shared-contracts/catalog/calls';
import { listReply } from '../../platform/http/lists';
import { route } from '../../platform/routing/route';
import { stockHistory } from '../stock/stock-history';
import { returnsAsDraft, setArchived } from './archive-products';
import { changeMany } from './change-many';
import { manageList } from './manage-list';
import { placeStock } from './place-stock';
import { getProduct } from './products';
import { listUnplacedStock } from './unplaced-stock';

function productsHave(count: number): string {
  return count === 1 ? '1 product has' : `${count} products have`;
}

export const manageRoutes = [
  route(calls.listManagedProducts, ({ runtime, query }) =>
    listReply('Products', query, manageList(runtime.db, query)),
  ),
  route(calls.getManagedProduct, async ({ runtime, params }) => ({
    msg: 'Product',
    data: await getProduct(runtime.db, params.productId, () => true),
  })),
  route(calls.listStockHistory, async ({ runtime, params, query }) => {
    await getProduct(runtime.db, params.productId, () => true);
    return listReply('Stock history', query, stockHistory(runtime.db, params.productId));
  }),
  route(calls.archiveProducts, async ({ runtime, caller, body, basedOn }) => {
    const count = (await setArchived(runtime, body.ids, true, caller, basedOn)).length;
    return { msg: `${productsHave(count)} been archived`, data: { count } };
  }),
  route(calls.restoreProducts, async ({ runtime, caller, body, basedOn }) => {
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
  }),
  route(calls.changeProducts, async ({ runtime, caller, body, basedOn }) => {
    const count = await changeMany(runtime, body.ids, body, caller, basedOn);
    return { msg: `${productsHave(count)} been changed`, data: { count } };
  }),
  route(calls.listUnplacedStock, async ({ runtime, query }) => ({
    msg: 'Unplaced stock',
    data: await listUnplacedStock(runtime.db, query.productIds?.split(',')),
  })),
  route(calls.placeStock, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The stock has been updated',
    data: await placeStock(runtime, params.variantId, body, caller, basedOn),
  })),
];
