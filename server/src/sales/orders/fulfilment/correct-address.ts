import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Order } from '@haat/shared-contracts/orders/order';
import { isAddressFixed } from '@haat/shared-contracts/orders/order-status';
import { mobileKeyOf } from '@haat/shared-contracts/text/digits';
import { recordAudit } from '../../../core/audit/record-audit';
import { Refusal } from '../../../platform/errors/refusal';
import { hooks } from '../../../platform/events/wiring';
import type { Runtime } from '../../../platform/runtime/runtime';
import { withdrawInvoice } from '../../invoices/withdraw-invoice';
import { removeConfirmation } from '../confirmation/confirmation';
import {
  addToTimeline,
  auditName,
  statusHistory,
  updateOrder,
  wasEverSent,
  withOrder,
  type Editor,
} from '../edit-order';
import { orderSearchText } from '../record-order';
import { buyerOf, countRejections } from './buyer-records';
import { deliveryChargeNote } from './delivery-charge-note';

/** Changes the order's copy only, and not the address that the buyer has saved. The order keeps its total. */
export async function correctAddress(
  runtime: Runtime,
  id: string,
  address: AddressFields,
  editor: Editor,
  basedOn?: BasedOn,
): Promise<{ order: Order; chargeNote: string }> {
  let chargeNote = '';
  const updated = await withOrder(runtime, id, editor, basedOn, async (trx, order) => {
    if (isAddressFixed(await statusHistory(trx, id))) {
      throw new Refusal(409, 'This order has already been dispatched, so its address can no longer change');
    }
    const before = order.shippingAddress;
    const fields = Object.keys(before) as (keyof AddressFields)[];
    const corrected = fields.filter((field) => address[field] !== before[field]);
    if (corrected.length === 0) return;
    chargeNote = await deliveryChargeNote(trx, order, address.pinCode);
    await updateOrder(trx, id, {
      shipping_address: JSON.stringify(address),
      mobile_key: mobileKeyOf(address.mobile),
      search_text: orderSearchText(order.orderBy, address, order.products),
    });
    if (mobileKeyOf(address.mobile) !== mobileKeyOf(before.mobile)) await removeConfirmation(trx, id);
    if (order.orderStatus === 'Rejected' && (await wasEverSent(trx, id))) {
      // The rejection is on record under the order's mobile number, which may have been someone else's.
      await countRejections(trx, [
        { ...buyerOf(order), change: -1 },
        { ...buyerOf(order), mobile: address.mobile, change: 1 },
      ]);
    }
    await addToTimeline(trx, id, editor._id, { corrected });
    await recordAudit(trx, editor, {
      action: 'order.address',
      subjectId: id,
      summary: `Corrected the address of ${auditName(order)}`,
      before,
      after: address,
    });
    await withdrawInvoice(trx, runtime.dialect, id);
    await hooks().settleDocuments(trx, runtime.dialect, id);
  });
  return { order: updated, chargeNote };
}
