import { pinCodeOf } from '@haat/shared-contracts/digits';
import type { AddressFields, User } from '@haat/shared-contracts/entities';
import { formatRupees, toPaise, toRupees, totalsInPaise } from '@haat/shared-contracts/money';
import type { Trx } from '../database/tables';
import { Refusal } from '../http/refusal';
import type { SoldLine } from '../orders/check-order';
import { countOpenOrders } from '../orders/orders';
import { pricedLines } from '../orders/record-order';
import { readSection } from '../store/store-settings';
import { blocksOn } from './buyer-records';

/** `served` holds whole codes and prefixes. With none, the shop delivers everywhere. */
export function isServed(served: string[], pinCode: string): boolean {
  return served.length === 0 || served.some((prefix) => pinCode.startsWith(prefix));
}

function requireServed(served: string[], typed: string): void {
  if (served.length === 0) return;
  const pinCode = pinCodeOf(typed);
  if (!pinCode) {
    throw new Refusal(409, 'The PIN code in your address is not a valid one of 6 digits. Please correct it.');
  }
  if (!isServed(served, pinCode)) {
    throw new Refusal(
      409,
      `Sorry, we do not deliver to PIN code ${pinCode} yet. Please use another address.`,
    );
  }
}

/** Refuses an order that the shop will not send unpaid. The buyer is locked, so the cap holds for orders sent at once. */
export async function checkCashOnDelivery(
  trx: Trx,
  buyer: User,
  address: AddressFields,
  lines: SoldLine[],
): Promise<void> {
  // One message for both kinds of block, so it says nothing of another person's account.
  if (
    !buyer.isSuperAdmin &&
    (await blocksOn(trx, [{ buyerId: buyer._id, mobile: address.mobile }])).length > 0
  ) {
    throw new Refusal(409, 'Sorry, we cannot take this order. Please contact the shop.');
  }
  const { pinCodes, largestOrder, openOrderCap } = await readSection(trx, 'cod');
  requireServed(pinCodes, address.pinCode);

  if (largestOrder !== null) {
    const { grandTotalPaise } = totalsInPaise(pricedLines(lines));
    if (grandTotalPaise > toPaise(largestOrder)) {
      const [limit, total] = [largestOrder, toRupees(grandTotalPaise)].map(formatRupees);
      throw new Refusal(
        409,
        `Cash on delivery is for orders up to ${limit}, and this one comes to ${total}. Please remove some items.`,
      );
    }
  }
  if (openOrderCap !== null && (await countOpenOrders(trx, buyer._id)) >= openOrderCap) {
    const orders = openOrderCap === 1 ? '1 order' : `${openOrderCap} orders`;
    throw new Refusal(
      409,
      `You can have ${orders} on the way at a time. Please order again after a delivery.`,
    );
  }
}
