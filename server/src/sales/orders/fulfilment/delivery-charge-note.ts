import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import { priceDiscounted } from '@haat/shared-contracts/pricing/price-order';
import { pinCodeOf } from '@haat/shared-contracts/text/digits';
import { readSection } from '../../../core/settings/settings';
import type { Db } from '../../../platform/database/tables';
import { deliveryTo } from '../../pricing/delivery';
import { storedLinePrice } from '../../pricing/stored-price';
import { readOrderTerms } from '../order-terms';

/** A sentence for the reply to a correction. It is empty unless delivery to the new PIN code has another charge. */
export async function deliveryChargeNote(db: Db, order: Order, newPinCode: string): Promise<string> {
  const { offer } = await readOrderTerms(db, order._id);
  if (order.exchange || offer?.terms.kind === 'free-delivery') return '';
  const settings = await readSection(db, 'delivery');
  const lines = await db.selectFrom('order_lines').selectAll().where('order_id', '=', order._id).execute();
  const chargeTo = (pinCode: string): number => {
    const { charges } = deliveryTo(settings, pinCodeOf(pinCode), Date.now());
    return toRupees(priceDiscounted(lines.map(storedLinePrice), charges).deliveryPaise);
  };
  const charge = chargeTo(newPinCode);
  if (charge === order.delivery || charge === chargeTo(order.shippingAddress.pinCode)) return '';
  return `. Delivery to ${newPinCode} is ${formatRupees(charge)}, but the order keeps its charge of ${formatRupees(order.delivery)}`;
}
