import type { AddressFields, Order } from '@haat/shared-contracts/entities';
import { recordAudit } from '../audit/record-audit';
import { Refusal } from '../http/refusal';
import { settleDocuments } from '../invoices/settle-documents';
import {
  addToTimeline,
  nameOf,
  updateOrder,
  wasEverSent,
  withOrder,
  type Editor,
} from '../orders/edit-order';
import { orderSearchText } from '../orders/record-order';
import type { Shop } from '../shop/shop';

/** Changes the order's copy only, and not the address that the buyer has saved. */
export function correctAddress(
  shop: Shop,
  id: string,
  address: AddressFields,
  editor: Editor,
): Promise<Order> {
  return withOrder(shop, id, editor, async (trx, order) => {
    if (await wasEverSent(trx, id)) {
      throw new Refusal(409, 'This order has already been dispatched, so its address can no longer change');
    }
    const before = order.shippingAddress;
    const fields = Object.keys(before) as (keyof AddressFields)[];
    const corrected = fields.filter((field) => address[field] !== before[field]);
    if (corrected.length === 0) return;
    await updateOrder(trx, id, {
      shipping_address: JSON.stringify(address),
      search_text: orderSearchText(order.orderBy, address, order.products),
    });
    await addToTimeline(trx, id, editor._id, { corrected });
    await recordAudit(trx, editor, {
      action: 'order.address',
      subjectId: id,
      summary: `Corrected the address of ${nameOf(order)}`,
      before,
      after: address,
    });
    await settleDocuments(trx, shop.dialect, id);
  });
}
