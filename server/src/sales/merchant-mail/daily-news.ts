import type { Dashboard, LowVariant } from '@haat/shared-contracts/dashboard/dashboard';
import { countOf } from '../../platform/database/count';
import { DAY_MS } from '../../platform/database/india-time';
import type { Db } from '../../platform/database/tables';
import { lowStockList } from '../dashboard/low-stock';
import { orderFigures } from '../dashboard/order-figures';
import { periodEnding } from '../dashboard/period';
import { countOrders } from '../orders/order-counts';

const MAX_LISTED_VARIANTS = 15;

/** The orders are one day's. The rest is as it stands now. */
export interface DailyNews {
  dayStart: number;
  /** As on the dashboard. */
  sales: Dashboard['sales'];
  cancelled: number;
  toDispatch: number;
  returnRequests: number;
  lowStock: number;
  /** Those with the fewest pieces. */
  lowest: LowVariant[];
}

/** About the day in India before the instant `at`. */
export async function readDailyNews(db: Db, at: number): Promise<DailyNews> {
  const day = periodEnding(at - DAY_MS, 1);
  const { sales, ordersByStatus } = await orderFigures(db, day);
  const low = lowStockList(db);
  return {
    dayStart: day.start,
    sales,
    cancelled: ordersByStatus.reduce((sum, { count }) => sum + count, 0) - sales.orders,
    toDispatch:
      (await countOrders(db, { status: 'Order Placed' })) + (await countOrders(db, { status: 'Processing' })),
    returnRequests: await countOf(db.selectFrom('return_requests').where('state', '=', 'requested')),
    lowStock: await low.count(),
    lowest: await low.present(await low.rows(null, MAX_LISTED_VARIANTS)),
  };
}

export function hasNews({ sales, cancelled, toDispatch, returnRequests, lowStock }: DailyNews): boolean {
  return sales.orders + cancelled + toDispatch + returnRequests + lowStock > 0;
}
