import type { Order } from '@haat/shared-contracts/orders/order';
import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { queueMail } from '../../../core/mail/outbox';
import { guestMobileOf } from '../../../core/users/guests';
import type { Trx } from '../../../platform/database/tables';
import type { OrderMailKind } from '../../../platform/database/tables/mail';
import type { Listeners } from '../../../platform/events/domain-events';
import type { Hooks } from '../../../platform/events/hooks';
import { guestEmailOf } from '../guests/guest-orders';
import { buyerOrderPath } from '../guests/order-link';
import { getOrder } from '../orders';
import { newsLetter, orderLetter, type OrderNews } from './order-letters';

const KINDS: Partial<Record<OrderStatus, OrderMailKind>> = {
  'Order Placed': 'placed',
  Dispatched: 'dispatched',
  Delivered: 'delivered',
  Cancelled: 'cancelled',
};

/** Only some statuses have a mail. */
async function queueOrderMail(trx: Trx, { order }: { order: Order }): Promise<void> {
  const kind = KINDS[order.orderStatus];
  // An order that is set back to its first status was not placed a second time.
  if (!kind || (kind === 'placed' && order.__v > 0)) return;
  await queueMail(trx, { user_id: order.orderBy._id, kind, order_id: order._id });
}

export const orderMailListeners: Listeners = {
  'order.placed': queueOrderMail,
  'order.status-changed': queueOrderMail,
};

export const writeOrderLetter: Hooks['orderLetter'] = async (db, mail, publicUrl) => {
  const order = await getOrder(db, mail.order_id ?? '', { _id: '', isSuperAdmin: true });
  const url = publicUrl + (await buyerOrderPath(db, order));
  const letter = mail.content
    ? newsLetter(JSON.parse(mail.content) as OrderNews, order, url)
    : orderLetter(mail.kind as OrderMailKind, order, url);
  if (!(await guestMobileOf(db, mail.user_id))) return { letter };
  return { letter, guest: { name: order.orderBy.username, address: await guestEmailOf(db, order._id) } };
};
