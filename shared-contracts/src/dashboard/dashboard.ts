import type { Variant } from '../catalog/product';
import type { OrderStatus } from '../orders/order-status';

/** In days, today included. */
export const DASHBOARD_PERIODS = [7, 30, 90] as const;
export const DEFAULT_PERIOD = 30;

export interface Takings {
  orders: number;
  amount: number;
}

export interface DaySales extends Takings {
  /** YYYY-MM-DD in India. */
  date: string;
}

export interface BestSeller {
  productId: string;
  title: string;
  imageUrl: string;
  archived: boolean;
  /** Pieces sold, less those returned. */
  count: number;
}

export interface LowVariant {
  productId: string;
  /** The variant's. */
  _id: string;
  title: string;
  options: Variant['options'];
  sku: string | null;
  quantity: number;
}

/** An order belongs to the day on which it was placed, whenever it is delivered or returned. Amounts are rupees. */
export interface Dashboard {
  /** The period's first and last day in India. */
  from: string;
  to: string;
  /** Orders that are not cancelled or rejected, and their grand totals less what has been returned of them. */
  sales: Takings;
  /** Every day of the period, oldest first. */
  salesByDay: DaySales[];
  /** Every status, for the period's orders. */
  ordersByStatus: { status: OrderStatus; count: number }[];
  /** The period's rejected parcels, of those rejected or delivered. `percent` is null while there are none. */
  rejections: { rejected: number; parcels: number; percent: number | null };
  bestSellers: BestSeller[];
  /** The grand totals of all orders that are on their way, however old. */
  cashToCollect: Takings & { byStatus: (Takings & { status: OrderStatus })[] };
  /** How many variants on sale have LOW_STOCK or fewer pieces now. */
  lowStock: number;
}
