import * as calls from '@haat/shared-contracts/catalog/calls';
import { getTaxSwitch } from '@haat/shared-contracts/settings/calls';
import { route } from '../../platform/routing/route';
import { withRegularPrices } from '../sale-prices/sale-price';
import { previewTaxSwitch } from '../tax/tax-switch';
import { archiveProduct } from './archive-products';
import { changeProduct } from './change-product';
import { createProduct } from './create-products';
import { manageRoutes } from './manage-routes';

export const productRoutes = [
  route(calls.createProduct, async ({ runtime, caller, body }) => ({
    msg: 'The product has been added',
    data: await createProduct(runtime, withRegularPrices(body), caller),
  })),
  route(calls.updateProduct, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The product has been updated',
    data: await changeProduct(runtime, params.productId, withRegularPrices(body), caller, basedOn),
  })),
  route(calls.deleteProduct, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'The product has been deleted',
    data: await archiveProduct(runtime, params.productId, caller, basedOn),
  })),
  route(getTaxSwitch, async ({ runtime }) => ({
    msg: 'Switching the tax',
    data: await previewTaxSwitch(runtime.db),
  })),
  ...manageRoutes,
];
