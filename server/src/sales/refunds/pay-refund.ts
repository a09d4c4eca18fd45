import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { formatRupees, toPaise } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { Refund } from '@haat/shared-contracts/refunds/refund';
import { recordAudit } from '../../core/audit/record-audit';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { auditName, type Editor } from '../orders/edit-order';
import { tellBuyer } from '../orders/mail/tell-buyer';
import { getOrder } from '../orders/orders';
import { getRefund } from './refunds';

/** Locks the order and any replacement, since the replacement's status decides what is owed. */
function withRefund(
  { db, dialect }: Runtime,
  returnId: string,
  editor: Editor,
  basedOn: BasedOn | undefined,
  work: (trx: Trx, refund: Refund, order: Order) => Promise<void>,
): Promise<Refund> {
  return db.transaction().execute(async (trx) => {
    const { orderId } = await getRefund(trx, returnId);
    const request = await trx
      .selectFrom('return_requests')
      .select('replacement_id')
      .where('return_id', '=', returnId)
      .executeTakeFirst();
    await dialect.lockRows(trx, 'orders', [orderId, request?.replacement_id ?? orderId]);
    const refund = await getRefund(trx, returnId);
    requireUnchanged(basedOn, refund, 'refund');
    await work(trx, refund, await getOrder(trx, orderId, editor));
    return getRefund(trx, returnId);
  });
}

/** Records that all that is owed has been paid. The order is locked. */
export async function recordPayment(
  trx: Trx,
  order: Order,
  refund: Refund,
  reference: string,
  editor: Editor,
): Promise<void> {
  const payment = {
    amount_paise: toPaise(refund.paid) + toPaise(refund.owed),
    reference: [refund.reference, reference].filter(Boolean).join(', '),
    paid_at: Date.now(),
  };
  await trx
    .insertInto('refund_payments')
    .values({ return_id: refund._id, ...payment })
    .onConflict((conflict) => conflict.column('return_id').doUpdateSet(payment))
    .execute();
  await recordAudit(trx, editor, {
    action: 'refund.paid',
    subjectId: order._id,
    summary: `Marked a refund of ${formatRupees(refund.owed)} on ${auditName(order)} as paid`,
    after: { amount: refund.owed, refundReference: reference },
  });
}

export function markRefundPaid(
  runtime: Runtime,
  returnId: string,
  reference: string,
  editor: Editor,
  basedOn?: BasedOn,
): Promise<Refund> {
  return withRefund(runtime, returnId, editor, basedOn, async (trx, refund, order) => {
    if (refund.owed <= 0) throw new Refusal(409, 'Nothing is owed for this return');
    await recordPayment(trx, order, refund, reference, editor);
    const amount = formatRupees(refund.owed);
    await tellBuyer(trx, order, {
      subject: `Your refund on order ${orderReference(order._id)} has been paid`,
      paragraphs: [`We have refunded ${amount}.`, ...(reference ? [`Reference: ${reference}`] : [])],
    });
  });
}

export function markRefundUnpaid(
  runtime: Runtime,
  returnId: string,
  editor: Editor,
  basedOn?: BasedOn,
): Promise<Refund> {
  return withRefund(runtime, returnId, editor, basedOn, async (trx, { paid, paidAt, reference }, order) => {
    if (paidAt === null) return;
    await trx.deleteFrom('refund_payments').where('return_id', '=', returnId).execute();
    await recordAudit(trx, editor, {
      action: 'refund.unpaid',
      subjectId: order._id,
      summary: `Marked a refund of ${formatRupees(paid)} on ${auditName(order)} as not paid`,
      before: { amount: paid, refundReference: reference },
    });
  });
}
