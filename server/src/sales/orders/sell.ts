/** Selling lines to a buyer at an address, in the caller's transaction. Every kind of order goes through `sell`. */

import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import type { LineInput, OrderInput } from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { OrderPrice } from '@haat/shared-contracts/pricing/price-order';
import type { User, UserName } from '@haat/shared-contracts/users/user';
import { keepCheckoutSettings } from '../../core/settings/stored-sections';
import type { Dialect } from '../../platform/database/dialect';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { raise } from '../../platform/events/wiring';
import type { Runtime } from '../../platform/runtime/runtime';
import { resolveLines, type ResolvedLine } from '../carts/resolve-lines';
import { lockUsesOf, takeUse } from '../offers/offer-uses';
import { refuseCode, USED_UP } from '../offers/open-offers';
import { readCartFacts, type CartFacts } from '../pricing/cart-facts';
import { priceCart, toQuote } from '../pricing/price-cart';
import { faultInLines, faultInPrice, linesOnSale, orderConflict } from './check-order';
import { checkCashOnDelivery } from './fulfilment/cod-controls';
import { fingerprintOf, recordOrder, type NewOrder } from './record-order';

type Choices = Partial<Pick<OrderInput, 'coupon' | 'grandTotal' | 'campaign' | 'gstin' | 'businessName'>>;

export interface Sale extends Choices, Pick<NewOrder, 'idempotencyKey' | 'actorId' | 'columns'> {
  /** The caller has locked this user. */
  buyer: UserName & Pick<User, 'isSuperAdmin'>;
  address: AddressFields;
  /** From `lockLines`. */
  lines: ResolvedLine[];
  /** For an order that staff enter: no block, PIN code list or cap applies. */
  skipCodControls?: boolean;
  /** A price that is already settled, with one line for each of `lines`. No offer or charge is added. */
  agreedPrice?: OrderPrice;
}

/** What a request may decide of a sale, and no other field that it holds. */
export function choicesOf({ coupon, grandTotal, campaign, gstin, businessName }: Choices): Choices {
  return { coupon, grandTotal, campaign, gstin, businessName };
}

/** Locks the products, and reads them. Wrap the transaction in `dialect.queueForRows`. */
export async function lockLines(trx: Trx, dialect: Dialect, inputs: LineInput[]): Promise<ResolvedLine[]> {
  await dialect.lockRows(
    trx,
    'products',
    inputs.map((line) => line.product),
  );
  return resolveLines(trx, inputs);
}

/** The id of the buyer's order with this key. The same key for other lines is refused. */
export async function earlierOrderId(
  trx: Trx,
  buyerId: string,
  key: string,
  lines: ResolvedLine[],
): Promise<string | undefined> {
  const earlier = await trx
    .selectFrom('orders')
    .select(['id', 'fingerprint'])
    .where('buyer_id', '=', buyerId)
    .where('idempotency_key', '=', key)
    .executeTakeFirst();
  if (earlier && earlier.fingerprint !== fingerprintOf(lines)) {
    throw new Refusal(409, 'This Idempotency-Key was already used for a different order');
  }
  return earlier?.id;
}

/** The refusal of an order whose offer's last use went to another buyer while it was being written. */
function lostOffer(facts: CartFacts, offerId: string, lines: ResolvedLine[]): Refusal {
  const wasCode = facts.offers.some(({ _id, code }) => _id === offerId && code !== null);
  const without = {
    ...facts,
    offers: facts.offers.filter(({ _id }) => _id !== offerId),
    refused: wasCode ? refuseCode(facts.code, 'used-up', USED_UP) : facts.refused,
  };
  const cart = priceCart(without);
  const fault = faultInPrice(cart) ?? { reason: 'price-changed', message: 'The offer has just been used up' };
  return orderConflict(fault, lines, toQuote(without, cart));
}

/** Checks and prices the lines, takes their stock and the offer's use, and raises `order.placed`. */
export async function sell(trx: Trx, { dialect, settings }: Runtime, sale: Sale): Promise<Order> {
  const { buyer, address, lines, agreedPrice } = sale;
  const sold = linesOnSale(lines);
  await keepCheckoutSettings(trx);
  const facts = await readCartFacts(trx, sold, {
    buyerId: buyer._id,
    mobile: address.mobile,
    pinCode: address.pinCode,
    coupon: sale.coupon,
    beforeCounting: agreedPrice ? undefined : () => lockUsesOf(trx, dialect, address.mobile),
  });
  const cart = agreedPrice ? { price: agreedPrice, refused: null, offer: undefined } : priceCart(facts);
  const fault = faultInLines(lines) ?? faultInPrice(cart, sale.grandTotal);
  if (fault) throw orderConflict(fault, lines, toQuote(facts, priceCart(facts)));

  const { price, offer } = cart;
  if (!sale.skipCodControls) await checkCashOnDelivery(trx, buyer, address, price, settings);
  const { charges, date } = facts.delivery;
  const hasCharges = !agreedPrice && (charges.fee > 0 || charges.codFee > 0 || charges.roundToRupee);
  const order = await recordOrder(trx, dialect, {
    ...sale,
    lines: sold,
    price,
    terms: { offer, charges: hasCharges ? charges : undefined, deliveryDate: date ?? undefined },
    placedAt: Date.now(),
  });
  await raise(trx, 'order.placed', { order });
  // Last, because every other order with this offer waits from here until the commit.
  if (offer && !(await takeUse(trx, offer._id))) throw lostOffer(facts, offer._id, lines);
  return order;
}
