import type { Order } from '@haat/shared-contracts/orders/order';
import { PARCEL_STATE_NAMES, type ParcelState } from '@haat/shared-contracts/orders/parcel-state';
import { recordAudit } from '../../core/audit/record-audit';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { addToTimeline, auditName, updateOrder, type Editor } from '../orders/edit-order';

/** For a locked order. Null means that the parcel is on its way to the buyer. */
export async function applyParcelState(
  trx: Trx,
  order: Order,
  state: ParcelState | null,
  editor: Editor,
  reason = '',
): Promise<void> {
  const before = order.parcelState ?? null;
  if (state === before) return;
  if (order.orderStatus !== 'Dispatched')
    throw new Refusal(409, `This order is ${order.orderStatus}, so its parcel is not with a courier`);
  await updateOrder(trx, order._id, {
    parcel_state: state,
    parcel_reason: reason,
    parcel_since: Date.now(),
    parcel_called_at: null,
  });
  await addToTimeline(trx, order._id, editor._id, { parcel: state ?? 'on-its-way' });
  await recordAudit(trx, editor, {
    action: 'order.parcel',
    subjectId: order._id,
    summary: `Set the parcel of ${auditName(order)} to ${state ? PARCEL_STATE_NAMES[state] : 'On Its Way'}`,
    before: { parcelState: before },
    after: { parcelState: state },
  });
}

/** For a locked order. */
export async function markCalled(trx: Trx, order: Order, editor: Editor): Promise<void> {
  if (order.parcelState !== 'undelivered') throw new Refusal(409, 'This parcel is no longer undelivered');
  await updateOrder(trx, order._id, { parcel_called_at: Date.now() });
  await recordAudit(trx, editor, {
    action: 'order.call',
    subjectId: order._id,
    summary: `Rang the buyer of ${auditName(order)}`,
  });
}
