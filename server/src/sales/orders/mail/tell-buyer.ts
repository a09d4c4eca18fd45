import type { Order } from '@haat/shared-contracts/orders/order';
import { queueMail } from '../../../core/mail/outbox';
import type { Trx } from '../../../platform/database/tables';
import type { OrderNews } from './order-letters';
import { queueOrderMessage } from './order-messages';

/** Call it in the transaction of the cause. It goes by mail if the buyer has an e-mail, and to the mobile if the shop has a gateway. */
export async function tellBuyer(trx: Trx, order: Order, news: OrderNews): Promise<void> {
  const content = JSON.stringify(news);
  await queueMail(trx, { user_id: order.orderBy._id, kind: 'update', order_id: order._id, content });
  await queueOrderMessage(trx, order, 'update', content);
}
