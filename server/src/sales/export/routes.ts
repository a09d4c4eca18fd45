import { orderFiltersSchema } from '@haat/shared-contracts/orders/inputs';
import { indiaDate } from '../../platform/database/india-time';
import { route } from '../../platform/routing/route';
import { asCsvDownload } from '../../platform/tabular/write-csv';
import { exportOrders, exportProducts } from './exports';

export const exportRoutes = [
  route(
    {
      method: 'GET',
      path: '/api/exports/products',
      access: 'super-admin',
      summary: 'Live and draft products as CSV, a row for each variant, ready to import again',
      sends: 'text/csv',
    },
    async ({ runtime, caller, reply }) => {
      const csv = await exportProducts(runtime.db, caller);
      asCsvDownload(reply, `products-${indiaDate(Date.now())}.csv`);
      return csv;
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/exports/orders',
      access: 'super-admin',
      summary: 'Orders as CSV, a row for each line',
      sends: 'text/csv',
      query: orderFiltersSchema,
    },
    async ({ runtime, caller, query, reply }) => {
      const csv = await exportOrders(runtime.db, caller, query);
      asCsvDownload(reply, `orders-${indiaDate(Date.now())}.csv`);
      return csv;
    },
  ),
];
