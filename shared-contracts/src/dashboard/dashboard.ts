import { array, object, type InferType } from 'yup';
import { count, entity, flag, id, options, percent, rupees, text } from '../api/reply-fields';
import { ORDER_STATUSES } from '../orders/order-status';

const date = text.meta({ description: 'YYYY-MM-DD, in India.' });
const status = text.oneOf(ORDER_STATUSES);
const sales = { orders: count, amount: rupees };

/** An order belongs to the day on which it was placed, whenever it is delivered or returned. */
export const dashboardSchema = entity(
  'Dashboard',
  object({
    from: date,
    to: date,
    /** Orders that are not cancelled or rejected, and their grand totals less refunds. */
    sales: object(sales).defined(),
    /** Every day of the period, oldest first. */
    salesByDay: array(object({ date, ...sales }).defined()).defined(),
    /** Every status, for the period's orders. */
    ordersByStatus: array(object({ status, count }).defined()).defined(),
    /** `parcels` counts those rejected or delivered. `percent` is null while there are none. */
    rejections: object({ rejected: count, parcels: count, percent: percent.nullable() }).defined(),
    /** `count` is the pieces sold, less those returned. */
    bestSellers: array(
      object({ productId: id, title: text, imageUrl: text, archived: flag, count }).defined(),
    ).defined(),
    /** The cash due on all open orders, however old, less parcels that are lost or on their way back. */
    cashToCollect: object({
      ...sales,
      byStatus: array(object({ status, ...sales }).defined()).defined(),
    }).defined(),
    /** How many variants on sale have LOW_STOCK or fewer pieces now. */
    lowStock: count,
  }),
);

export const lowVariantSchema = entity(
  'LowVariant',
  object({ _id: id, productId: id, title: text, options, sku: text.nullable(), quantity: count }),
);

export type Dashboard = InferType<typeof dashboardSchema>;
export type Sales = Dashboard['sales'];
export type DaySales = Dashboard['salesByDay'][number];
export type BestSeller = Dashboard['bestSellers'][number];
export type LowVariant = InferType<typeof lowVariantSchema>;
