import type { Layout } from '@haat/shared-contracts/couriers/couriers';
import type { TrackingInput } from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import { recordAudit } from '../../../core/audit/record-audit';
import type { Trx } from '../../../platform/database/tables';
import { raise } from '../../../platform/events/wiring';
import { listLayouts } from '../../couriers/layouts';
import { trackingUrlFor } from '../../couriers/tracking-url';
import { addToTimeline, auditName, updateOrder, type Editor } from '../edit-order';

/** For a locked order. A field that is left out stays as it is. */
export async function applyTracking(
  trx: Trx,
  order: Order,
  input: TrackingInput,
  editor: Editor,
  bookedThrough?: Layout,
): Promise<void> {
  const before = { courier: order.courier, trackingNumber: order.trackingNumber };
  const { courier = before.courier, trackingNumber = before.trackingNumber } = input;
  if (courier === before.courier && trackingNumber === before.trackingNumber) return;
  const after = { courier, trackingNumber };
  const trackingUrl = trackingUrlFor(after, await listLayouts(trx), bookedThrough);
  await updateOrder(trx, order._id, { courier, tracking_number: trackingNumber, tracking_url: trackingUrl });
  await addToTimeline(trx, order._id, editor._id, { tracking: after });
  if (trackingNumber !== before.trackingNumber) {
    await raise(trx, 'order.tracking-changed', {
      order: { ...order, ...after, trackingUrl: trackingUrl || undefined },
    });
  }
  await recordAudit(trx, editor, {
    action: 'order.tracking',
    subjectId: order._id,
    summary: `Set the courier and tracking number of ${auditName(order)}`,
    before,
    after,
  });
}
