import * as calls from '@haat/shared-contracts/imports/calls';
import { indiaDate } from '../../platform/database/india-time';
import { route } from '../../platform/routing/route';
import { asCsvDownload } from '../../platform/tabular/write-csv';
import { exportOrders } from './export-orders';

export const orderExportRoutes = [
  route(calls.exportOrders, async ({ runtime, caller, query, reply }) => {
    const csv = await exportOrders(runtime.db, caller, query);
    asCsvDownload(reply, `orders-${indiaDate(Date.now())}.csv`);
    return csv;
  }),
];
