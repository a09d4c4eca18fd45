import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { MarkPaidInput } from '@haat/shared-contracts/cash/inputs';
import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { counted } from '@haat/shared-contracts/text/counted';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit/record-audit';
import { newId } from '../../platform/database/ids';
import { indiaDate } from '../../platform/database/india-time';
import { insertRows } from '../../platform/database/rows';
import { notFound, Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import type { Editor } from '../orders/edit-order';
import { CASH_LOCK, cashRows, owedUpTo, toPayment } from './order-cash';

const MAX_ORDERS = 20_000;

/** Records the balance of one order as paid today, or of each unpaid older order as paid on its day of delivery. */
export function markPaid(
  { db, dialect }: Runtime,
  { order, deliveredUpTo }: MarkPaidInput,
  editor: Editor,
): Promise<{ orders: number; amount: number }> {
  return db.transaction().execute(async (trx) => {
    await dialect.lock(trx, CASH_LOCK);
    const found = await cashRows(trx, deliveredUpTo ? owedUpTo(deliveredUpTo) : sql`id = ${order}`)
      .limit(MAX_ORDERS + 1)
      .execute();
    if (found.length > MAX_ORDERS)
      throw new Refusal(409, `That is over ${counted(MAX_ORDERS, 'order')}. Start with an earlier date`);
    const rows = found.filter(({ due, paid }) => paid < due);
    if (rows.length === 0)
      throw new Refusal(
        409,
        order ? 'No cash is owed for that order' : 'No unpaid order was delivered by that date',
      );
    const now = Date.now();
    const payments = rows.map(({ id, due, paid, delivered_at }) => ({
      id: newId(),
      order_id: id,
      amount_paise: due - paid,
      paid_on: indiaDate(order ? now : (delivered_at ?? now)),
      batch: '',
      utr: '',
      by_hand: 1 as const,
      actor_id: editor._id,
      created_at: now,
    }));
    await insertRows(trx, 'cash_payments', payments);
    const amount = toRupees(payments.reduce((sum, { amount_paise }) => sum + amount_paise, 0));
    const which = order
      ? `order ${orderReference(order)}`
      : `${counted(rows.length, 'order')} delivered up to ${deliveredUpTo}`;
    await recordAudit(trx, editor, {
      action: order ? 'order.paid' : 'cash.paid',
      subjectId: order || 'cash',
      summary: `Marked ${which} as paid, with ${formatRupees(amount)}`,
    });
    return { orders: rows.length, amount };
  });
}

export function deletePayment(
  { db, dialect }: Runtime,
  id: string,
  editor: Editor,
  basedOn?: BasedOn,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await dialect.lock(trx, CASH_LOCK);
    const row = await trx.selectFrom('cash_payments').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) throw notFound('payment');
    const payment = toPayment(row);
    requireUnchanged(basedOn, payment, 'payment');
    await trx.deleteFrom('cash_payments').where('id', '=', id).execute();
    await recordAudit(trx, editor, {
      action: 'order.payment-removed',
      subjectId: row.order_id,
      summary: `Removed a payment of ${formatRupees(payment.amount)} from order ${orderReference(row.order_id)}`,
      before: payment,
    });
  });
}
