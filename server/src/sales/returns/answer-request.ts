/** The merchant's steps. Each tells the buyer, and is audited. */

import { formatRupees } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import { isAddressFixed } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { describeRequestLines } from '@haat/shared-contracts/returns/describe-request';
import { OPEN_REQUEST_STATES } from '@haat/shared-contracts/returns/names';
import type { ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import { recordAudit } from '../../core/audit/record-audit';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { moveOrders } from '../orders/change-status';
import { auditName, statusHistory, type Editor } from '../orders/edit-order';
import { applyReturn } from '../orders/fulfilment/returns';
import { tellBuyer } from '../orders/mail/tell-buyer';
import { getOrder } from '../orders/orders';
import { getRefund } from '../refunds/refunds';
import { placeReplacement } from './replacement-order';
import { updateRequest } from './return-requests';
import { withRequest, type RequestTarget } from './with-request';

interface Step {
  state: 'approved' | 'refused' | 'received';
  request: ReturnRequest;
  order: Order;
  editor: Editor;
}

async function announce(trx: Trx, { state, request, order, editor }: Step, news: string[]): Promise<void> {
  await recordAudit(trx, editor, {
    action: `return-request.${state}`,
    subjectId: order._id,
    summary: `Marked the ${request.kind} on ${auditName(order)} as ${state}`,
    before: { requestState: request.state },
    after: { requestState: state },
  });
  await tellBuyer(trx, order, {
    subject: `Your ${request.kind} on order ${orderReference(order._id)} has been ${state}`,
    paragraphs: [...news.filter(Boolean), describeRequestLines(request).join('; ')],
  });
}

export function approveRequest(
  runtime: Runtime,
  target: RequestTarget,
  answer: string,
): Promise<ReturnRequest> {
  const { editor } = target;
  return withRequest(runtime, target, ['requested'], async (trx, request, order) => {
    const replacement =
      request.kind === 'exchange' ? await placeReplacement(trx, runtime, order, request, editor) : null;
    await updateRequest(trx, request._id, {
      state: 'approved',
      answer,
      replacement_id: replacement?._id ?? null,
    });
    const next = replacement
      ? `Your replacement is order ${orderReference(replacement._id)}.`
      : 'We will refund you once the goods have reached us.';
    await announce(trx, { state: 'approved', request, order, editor }, [next, answer]);
  });
}

/** An approved request can still be refused, as when its goods never come. */
export function refuseRequest(
  runtime: Runtime,
  target: RequestTarget,
  answer: string,
): Promise<ReturnRequest> {
  const { editor } = target;
  return withRequest(runtime, target, OPEN_REQUEST_STATES, async (trx, request, order) => {
    const { replacementId } = request;
    if (replacementId) {
      if (isAddressFixed(await statusHistory(trx, replacementId))) {
        throw new Refusal(
          409,
          'The replacement has been dispatched, so this exchange can no longer be refused',
        );
      }
      const replacement = await getOrder(trx, replacementId, editor);
      if (replacement.orderStatus !== 'Rejected') {
        await moveOrders(trx, runtime.dialect, [replacement], 'Cancelled', editor);
      }
    }
    await updateRequest(trx, request._id, { state: 'refused', answer });
    await announce(trx, { state: 'refused', request, order, editor }, [answer]);
  });
}

export function receiveGoods(
  runtime: Runtime,
  target: RequestTarget,
  restock: boolean,
): Promise<ReturnRequest> {
  const { editor } = target;
  return withRequest(runtime, target, ['approved'], async (trx, request, order) => {
    const input = { lines: request.lines, restock, refundNote: '' };
    const { id } = await applyReturn(trx, runtime.dialect, order, input, editor);
    await updateRequest(trx, request._id, { state: 'received', return_id: id });
    const { owed } = await getRefund(trx, id);
    const refund =
      owed > 0 ? `We will refund ${formatRupees(owed)}${request.upiId && ` to ${request.upiId}`}.` : '';
    await announce(trx, { state: 'received', request, order, editor }, [
      'The goods have reached us.',
      refund,
    ]);
  });
}
