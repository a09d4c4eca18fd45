import * as calls from '@haat/shared-contracts/sales/calls';
import { route } from '../../platform/routing/route';
import { createSale, deleteSale, updateSale } from './edit-sales';
import { readSales } from './sales';

export const saleRoutes = [
  route(calls.listSales, async ({ runtime }) => ({ msg: 'Sales', data: await readSales(runtime.db) })),
  route(calls.createSale, async ({ runtime, caller, body }) => ({
    msg: 'The sale has been added',
    data: await createSale(runtime, body, caller),
  })),
  route(calls.updateSale, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The sale has been updated',
    data: await updateSale(runtime, params.saleId, body, caller, basedOn),
  })),
  route(calls.deleteSale, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'The sale has been deleted',
    data: await deleteSale(runtime, params.saleId, caller, basedOn),
  })),
];
