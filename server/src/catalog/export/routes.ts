import * as calls from '@haat/shared-contracts/imports/calls';
import { indiaDate } from '../../platform/database/india-time';
import { route } from '../../platform/routing/route';
import { asCsvDownload } from '../../platform/tabular/write-csv';
import { exportProducts } from './export-products';

export const productExportRoutes = [
  route(calls.exportProducts, async ({ runtime, caller, reply }) => {
    const csv = await exportProducts(runtime.db, caller);
    asCsvDownload(reply, `products-${indiaDate(Date.now())}.csv`);
    return csv;
  }),
];
