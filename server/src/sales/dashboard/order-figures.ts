import type { Dashboard, Sales } from '@haat/shared-contracts/dashboard/dashboard';
import { toRupees } from '@haat/shared-contracts/money';
import {
  OPEN_STATUSES,
  ORDER_STATUSES,
  STATUS_RULES,
  type OrderStatus,
} from '@haat/shared-contracts/orders/order-status';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { sumOf } from '../sum-of';
import { dateOf, dayPlaced, placedIn, type Period } from './period';

type OrderFigures = Pick<Dashboard, 'sales' | 'salesByDay' | 'ordersByStatus' | 'rejections'>;

interface Tally {
  day?: number;
  status: OrderStatus;
  orders: number;
  paise: number;
}

const GRAND_TOTALS = sumOf(sql`orders.total_paise + orders.tax_paise`);
const CASH_TOTALS = sumOf(sql`orders.total_paise + orders.tax_paise - orders.credit_paise`);
const COUNT = sql<number>`count(*)`;

function placed(db: Db, period: Period): Promise<Tally[]> {
  return db
    .selectFrom('orders')
    .select([dayPlaced(period).as('day'), 'status', COUNT.as('orders'), GRAND_TOTALS.as('paise')])
    .where(placedIn(period))
    .groupBy(['day', 'status'])
    .execute();
}

/** Refunds, as negative amounts on the day that their order was placed. */
async function returned(db: Db, period: Period): Promise<Tally[]> {
  const rows = await db
    .selectFrom('return_lines')
    .innerJoin('order_returns', 'order_returns.id', 'return_lines.return_id')
    .innerJoin('orders', 'orders.id', 'order_returns.order_id')
    .select([
      dayPlaced(period).as('day'),
      'orders.status',
      sumOf(sql`return_lines.taxable_paise + return_lines.tax_paise`).as('paise'),
    ])
    .where(placedIn(period))
    .groupBy(['day', 'orders.status'])
    .execute();
  return rows.map((row) => ({ ...row, orders: 0, paise: -row.paise }));
}

function sumSales(tallies: Tally[]): Sales {
  return {
    orders: tallies.reduce((sum, { orders }) => sum + orders, 0),
    amount: toRupees(tallies.reduce((sum, { paise }) => sum + paise, 0)),
  };
}

function salesWithStatus(tallies: Tally[], status: OrderStatus): Sales {
  return sumSales(tallies.filter((tally) => tally.status === status));
}

export async function orderFigures(db: Db, period: Period): Promise<OrderFigures> {
  const tallies = [...(await placed(db, period)), ...(await returned(db, period))];
  const sold = tallies.filter(({ status }) => STATUS_RULES[status].holdsStock);
  const countIn = (status: OrderStatus): number => salesWithStatus(tallies, status).orders;
  const rejected = countIn('Rejected');
  const parcels = rejected + countIn('Delivered');
  return {
    sales: sumSales(sold),
    salesByDay: Array.from({ length: period.days }, (_, day) => ({
      date: dateOf(period, day),
      ...sumSales(sold.filter((tally) => tally.day === day)),
    })),
    ordersByStatus: ORDER_STATUSES.map((status) => ({ status, count: countIn(status) })),
    rejections: { rejected, parcels, percent: parcels ? Math.round((rejected * 1000) / parcels) / 10 : null },
  };
}

/** A parcel that is lost or on its way back will bring no cash. */
export async function cashToCollect(db: Db): Promise<Dashboard['cashToCollect']> {
  const tallies = await db
    .selectFrom('orders')
    .select(['status', COUNT.as('orders'), CASH_TOTALS.as('paise')])
    .where('status', 'in', OPEN_STATUSES)
    .where(sql<string>`coalesce(parcel_state, '')`, 'not in', ['lost', 'returning'])
    .groupBy('status')
    .execute();
  return {
    ...sumSales(tallies),
    byStatus: OPEN_STATUSES.map((status) => ({ status, ...salesWithStatus(tallies, status) })),
  };
}
