import { DASHBOARD_PERIODS, DEFAULT_PERIOD } from '@haat/shared-contracts/dashboard/dashboard';
import { decimal } from '@haat/shared-contracts/api/input-fields';
import { listQuerySchema } from '@haat/shared-contracts/api/list';
import { LOW_STOCK } from '@haat/shared-contracts/catalog/variants';
import { object } from 'yup';
import { listReply } from '../../platform/http/lists';
import { route, type Route } from '../../platform/routing/route';
import { lowStockList } from './low-stock';
import { readDashboard } from './read-dashboard';
import { dashboardReply, lowStockReply } from './replies';

export const dashboardRoutes: Route[] = [
  route(
    {
      method: 'GET',
      path: '/api/dashboard',
      access: 'super-admin',
      summary: "The shop's figures for the last days, today included",
      reply: dashboardReply,
      query: object({
        days: decimal('days')
          .oneOf(DASHBOARD_PERIODS, `days must be one of: ${DASHBOARD_PERIODS.join(', ')}`)
          .default(DEFAULT_PERIOD),
      }),
    },
    async ({ runtime, query }) => ({ msg: 'Dashboard', data: await readDashboard(runtime.db, query.days) }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/dashboard/low-stock',
      access: 'super-admin',
      summary: `Lists the variants on sale that have ${LOW_STOCK} pieces or fewer, the fewest first`,
      reply: lowStockReply,
      query: listQuerySchema.pick(['limit', 'cursor']),
    },
    ({ runtime, query }) => listReply('Low stock', query, lowStockList(runtime.db)),
  ),
];
