import type { Dashboard } from '@haat/shared-contracts/dashboard/dashboard';
import type { Db } from '../../platform/database/tables';
import { bestSellers } from './best-sellers';
import { countLowStock } from './low-stock';
import { cashToCollect, orderFigures } from './order-figures';
import { dateOf, periodEnding } from './period';

export async function readDashboard(db: Db, days: number, now = Date.now()): Promise<Dashboard> {
  const period = periodEnding(now, days);
  const [figures, best, cash, lowStock] = await Promise.all([
    orderFigures(db, period),
    bestSellers(db, period),
    cashToCollect(db),
    countLowStock(db),
  ]);
  return {
    from: dateOf(period, 0),
    to: dateOf(period, days - 1),
    ...figures,
    bestSellers: best,
    cashToCollect: cash,
    lowStock,
  };
}
