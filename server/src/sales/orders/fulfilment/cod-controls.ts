import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import { formatRupees, toPaise, toRupees } from '@haat/shared-contracts/money';
import { OPEN_STATUSES } from '@haat/shared-contracts/orders/order-status';
import type { OrderPrice } from '@haat/shared-contracts/pricing/price-order';
import { DEFAULT_OPEN_ORDER_VALUE, type CodRefusal } from '@haat/shared-contracts/settings/settings';
import { pinCodeOf } from '@haat/shared-contracts/text/digits';
import type { User } from '@haat/shared-contracts/users/user';
import { sql } from 'kysely';
import { readSection } from '../../../core/settings/settings';
import { guestMobileOf } from '../../../core/users/guests';
import type { Trx } from '../../../platform/database/tables';
import { Refusal } from '../../../platform/errors/refusal';
import type { Settings } from '../../../platform/runtime/settings';
import { sumOf } from '../../sum-of';
import { countOpenOrders } from '../orders';
import { blocksOn } from './buyer-records';

function refusal(control: CodRefusal['control'], message: string): Refusal {
  return new Refusal(409, message, { reason: 'cash-on-delivery', control } satisfies CodRefusal);
}

const rupees = (paise: number): string => formatRupees(toRupees(paise));

/** `served` holds whole codes and prefixes. With none, the shop delivers everywhere. */
export function isServed(served: string[], pinCode: string): boolean {
  return served.length === 0 || served.some((prefix) => pinCode.startsWith(prefix));
}

function requireServed(served: string[], typed: string): void {
  if (served.length === 0) return;
  const pinCode = pinCodeOf(typed);
  if (!pinCode) {
    throw refusal(
      'pin-code',
      'The PIN code in your address is not a valid one of 6 digits. Please correct it.',
    );
  }
  if (!isServed(served, pinCode)) {
    throw refusal(
      'pin-code',
      `Sorry, we do not deliver to PIN code ${pinCode} yet. Please use another address.`,
    );
  }
}

async function openOrdersPaise(trx: Trx, buyerId: string): Promise<number> {
  const { paise } = await trx
    .selectFrom('orders')
    .select(sumOf(sql`total_paise + tax_paise`).as('paise'))
    .where('buyer_id', '=', buyerId)
    .where('status', 'in', OPEN_STATUSES)
    .executeTakeFirstOrThrow();
  return paise;
}

/** Stops one account from holding the shop's whole stock unpaid. */
async function requireWithinOpenValue(
  trx: Trx,
  buyerId: string,
  { lines, grandTotalPaise: total }: OrderPrice,
  limit: number,
): Promise<void> {
  const open = await openOrdersPaise(trx, buyerId);
  if (open + total <= limit) return;
  // A piece that costs more than the limit can still be bought, one at a time.
  const pieces = lines.reduce((sum, { count }) => sum + count, 0);
  if (pieces === 1 && total > limit && open <= limit) return;

  const rule = `You can have orders worth up to ${rupees(limit)} on the way at a time`;
  // Anyone can type a guest's mobile number, so the refusal must not say what that number has ordered.
  const onTheWay = (await guestMobileOf(trx, buyerId)) ? 'other orders' : rupees(open);
  throw refusal(
    'open-order-value',
    open === 0
      ? `${rule}, and this one comes to ${rupees(total)}. Please remove some items.`
      : `${rule}. You have ${onTheWay} on the way, and this one comes to ${rupees(total)}. Please order less, or order again after a delivery.`,
  );
}

/** Refuses an order that the shop will not send unpaid. The buyer is locked, so the caps hold for orders sent at once. */
export async function checkCashOnDelivery(
  trx: Trx,
  buyer: Pick<User, '_id' | 'isSuperAdmin'>,
  address: AddressFields,
  price: OrderPrice,
  { rateLimit }: Pick<Settings, 'rateLimit'>,
): Promise<void> {
  // One message for both kinds of block, so it says nothing of another person's account.
  if (
    !buyer.isSuperAdmin &&
    (await blocksOn(trx, [{ buyerId: buyer._id, mobile: address.mobile }])).length > 0
  ) {
    throw refusal('buyer', 'Sorry, we cannot take this order. Please contact the shop.');
  }
  const { pinCodes, largestOrder, openOrderCap, openOrderValue } = await readSection(trx, 'cod');
  requireServed(pinCodes, address.pinCode);

  if (largestOrder !== null && price.grandTotalPaise > toPaise(largestOrder)) {
    throw refusal(
      'largest-order',
      `Cash on delivery is for orders up to ${formatRupees(largestOrder)}, and this one comes to ${rupees(price.grandTotalPaise)}. Please remove some items.`,
    );
  }
  if (openOrderCap !== null && (await countOpenOrders(trx, buyer._id)) >= openOrderCap) {
    const orders = openOrderCap === 1 ? '1 order' : `${openOrderCap} orders`;
    throw refusal(
      'open-orders',
      `You can have ${orders} on the way at a time. Please order again after a delivery.`,
    );
  }
  const valueLimit = openOrderValue ?? (rateLimit ? DEFAULT_OPEN_ORDER_VALUE : null);
  if (valueLimit !== null) await requireWithinOpenValue(trx, buyer._id, price, toPaise(valueLimit));
}
