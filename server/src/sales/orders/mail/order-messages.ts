/** The messages that an order sends to its mobile number. */

import { isIndia, readMobile } from '@haat/shared-contracts/addresses/address-rules';
import type { MessageKind } from '@haat/shared-contracts/messages/message-kinds';
import { formatRupees } from '@haat/shared-contracts/money';
import { cashToCollect } from '@haat/shared-contracts/orders/cash-to-collect';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { queueMail } from '../../../core/mail/outbox';
import { readGateway } from '../../../core/messages/gateway';
import type { Trx } from '../../../platform/database/tables';
import type { Listeners } from '../../../platform/events/domain-events';
import type { Hooks } from '../../../platform/events/hooks';
import { buyerOrderPath } from '../guests/order-link';
import { getOrder } from '../orders';
import type { OrderNews } from './order-letters';

type OrderMessageKind = Exclude<MessageKind, 'code'>;

const MAX_NAME_LENGTH = 30;

/** Undefined outside India, where a message costs many times more. */
export function mobileOf({ shippingAddress: { mobile, country } }: Order): string | undefined {
  return isIndia(country) ? readMobile(mobile) : undefined;
}

/** Queues nothing without a gateway, or if the merchant has emptied the text. */
export async function queueOrderMessage(
  trx: Trx,
  order: Order,
  kind: OrderMessageKind,
  content: string | null = null,
): Promise<void> {
  const gateway = await readGateway(trx);
  if (!gateway?.settings.messages[kind].text || !mobileOf(order)) return;
  await queueMail(trx, { channel: 'mobile', user_id: order.orderBy._id, kind, order_id: order._id, content });
}

/** A dispatch that already has its tracking number is one message, not two. */
async function queueDispatch(trx: Trx, { order }: { order: Order }): Promise<void> {
  if (order.orderStatus !== 'Dispatched') return;
  const withTracking = order.trackingNumber && (await readGateway(trx))?.settings.messages.tracking.text;
  await queueOrderMessage(trx, order, withTracking ? 'tracking' : 'dispatched');
}

export const orderMessageListeners: Listeners = {
  'order.placed': (trx, { order }) => queueOrderMessage(trx, order, 'placed'),
  'order.status-changed': queueDispatch,
  async 'order.tracking-changed'(trx, { order }) {
    if (order.orderStatus === 'Dispatched' && order.trackingNumber)
      await queueOrderMessage(trx, order, 'tracking');
  },
};

/** A message that waited for the gateway is dropped once the order has moved past it. */
function isStillTrue(kind: OrderMessageKind, { orderStatus, trackingNumber }: Order): boolean {
  if (kind === 'update') return true;
  if (kind === 'placed') return ['Order Placed', 'Processing', 'Dispatched'].includes(orderStatus);
  return orderStatus === 'Dispatched' && (kind === 'dispatched' || trackingNumber !== '');
}

export const writeOrderMessage: Hooks['orderMessage'] = async (db, queued, publicUrl) => {
  const kind = queued.kind as OrderMessageKind;
  const order = await getOrder(db, queued.order_id ?? '', { _id: '', isSuperAdmin: true });
  const mobile = mobileOf(order);
  if (!mobile || !isStillTrue(kind, order)) return undefined;
  const news = queued.content ? (JSON.parse(queued.content) as OrderNews) : undefined;
  const values = {
    name: Array.from(order.shippingAddress.name || order.orderBy.username)
      .slice(0, MAX_NAME_LENGTH)
      .join(''),
    order: orderReference(order._id),
    // The rupee sign is not in the SMS alphabet, and would more than halve what one message holds.
    total: formatRupees(cashToCollect(order)).replace('₹', ''),
    link: publicUrl + (await buyerOrderPath(db, order)),
    courier: order.courier,
    tracking: order.trackingNumber,
    trackingLink: order.trackingUrl ?? '',
    news: news?.line ?? news?.subject ?? '',
  };
  return { kind, mobile, values };
};
