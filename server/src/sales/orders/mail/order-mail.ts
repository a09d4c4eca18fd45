import type { Order } from '@haat/shared-contracts/orders/order';
import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import type { Trx } from '../../../platform/database/tables';
import type { OrderMailKind } from '../../../platform/database/tables/mail';
import { queueMail } from '../../../core/mail/outbox';

const KINDS: Partial<Record<OrderStatus, OrderMailKind>> = {
  'Order Placed': 'placed',
  Dispatched: 'dispatched',
  Delivered: 'delivered',
  Cancelled: 'cancelled',
};

/** Called in the transaction that gave the order its status. Only some statuses have a mail. */
export async function queueOrderMail(trx: Trx, order: Order): Promise<void> {
  const kind = KINDS[order.orderStatus];
  // An order that is set back to its first status was not placed a second time.
  if (!kind || (kind === 'placed' && order.__v > 0)) return;
  await queueMail(trx, { user_id: order.orderBy._id, kind, order_id: order._id });
}
