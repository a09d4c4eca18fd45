import type { Dashboard, LowVariant } from '@haat/shared-contracts/dashboard/dashboard';
import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { array, object } from 'yup';
import { count, entity, flag, id, options, percent, rupees, text } from '@haat/shared-contracts/api/reply-fields';

const date = text.meta({ description: 'YYYY-MM-DD, in India.' });
const status = text.oneOf(ORDER_STATUSES);
const takings = { orders: count, amount: rupees };

export const dashboardReply = entity<Dashboard>(
  'Dashboard',
  object({
    from: date,
    to: date,
    sales: object(takings).defined(),
    salesByDay: array(object({ date, ...takings }).defined()).defined(),
    ordersByStatus: array(object({ status, count }).defined()).defined(),
    rejections: object({ rejected: count, parcels: count, percent: percent.nullable() }).defined(),
    bestSellers: array(
      object({ productId: id, title: text, imageUrl: text, archived: flag, count }).defined(),
    ).defined(),
    cashToCollect: object({
      ...takings,
      byStatus: array(object({ status, ...takings }).defined()).defined(),
    }).defined(),
    lowStock: count,
  }),
);

export const lowStockReply = array(
  entity<LowVariant>(
    'LowVariant',
    object({ _id: id, productId: id, title: text, options, sku: text.nullable(), quantity: count }),
  ),
).defined();
