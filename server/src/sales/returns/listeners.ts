import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Listeners } from '../../platform/events/domain-events';
import { getRefund } from '../refunds/refunds';

/** A replacement cannot be reopened once nothing pays for it. */
async function requireCreditInForce(trx: Trx, { order }: { order: Order }): Promise<void> {
  if (!order.exchange || !STATUS_RULES[order.orderStatus].holdsStock) return;
  const { state, return_id } = await trx
    .selectFrom('return_requests')
    .select(['state', 'return_id'])
    .where('replacement_id', '=', order._id)
    .executeTakeFirstOrThrow();
  if (state === 'refused')
    throw new Refusal(409, 'The exchange was refused, so its replacement cannot be reopened');
  if (return_id && (await getRefund(trx, return_id)).owed < 0) {
    throw new Refusal(409, 'The buyer has been refunded instead, so this replacement cannot be reopened');
  }
}

/** The requests stay with their orders, without what the buyer typed or photographed. */
async function forgetRequests(trx: Trx, { userId }: { userId: string }): Promise<void> {
  const orders = trx.selectFrom('orders').select('id').where('buyer_id', '=', userId);
  const requests = trx.selectFrom('return_requests').select('id').where('order_id', 'in', orders);
  await trx.deleteFrom('return_photos').where('request_id', 'in', requests).execute();
  await trx
    .updateTable('return_requests')
    .set({ note: '', upi_id: '', answer: '' })
    .where('order_id', 'in', orders)
    .execute();
  await forgetRefundReferences(trx, userId);
}

/** The payments stay. Their references may hold a UPI id or an account number. */
async function forgetRefundReferences(trx: Trx, userId: string): Promise<void> {
  const returns = trx
    .selectFrom('order_returns')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select('order_returns.id')
    .where('buyer_id', '=', userId);
  await trx.updateTable('refund_payments').set({ reference: '' }).where('return_id', 'in', returns).execute();
}

export const returnListeners: Listeners = {
  'order.status-changed': requireCreditInForce,
  'user.deleted': forgetRequests,
};
