import * as calls from '@haat/shared-contracts/dashboard/calls';
import { listReply } from '../../platform/http/lists';
import { route, type Route } from '../../platform/routing/route';
import { lowStockList } from './low-stock';
import { readDashboard } from './read-dashboard';

export const dashboardRoutes: Route[] = [
  route(calls.getDashboard, async ({ runtime, query }) => ({
    msg: 'Dashboard',
    data: await readDashboard(runtime.db, query.days),
  })),
  route(calls.listLowStock, ({ runtime, query }) => listReply('Low stock', query, lowStockList(runtime.db))),
];
