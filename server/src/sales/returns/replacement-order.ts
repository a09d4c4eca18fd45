import { priceWithTax, toPaise, toRupees } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import { NO_CHARGES, priceDiscounted, type OrderPrice } from '@haat/shared-contracts/pricing/price-order';
import { proportion, sum } from '@haat/shared-contracts/pricing/shares';
import type { ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import { rateAt } from '@haat/shared-contracts/tax/tax-rules';
import { readSection } from '../../core/settings/settings';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { faultInLines, linesOnSale } from '../orders/check-order';
import type { Editor } from '../orders/edit-order';
import { returnValues } from '../orders/fulfilment/returns';
import { guestEmailOf, saveGuestEmail } from '../orders/guests/guest-orders';
import { lockLines, sell } from '../orders/sell';

/** One line of the request, as what is sent in its place. Amounts are paise, with tax. */
interface Wanted {
  product: string;
  variant: string;
  count: number;
  /** What was paid for the pieces that come back. */
  paid: number;
  /** That, with the difference in price. */
  due: number;
  /** One piece, before the discount. */
  listed: number;
}

async function wantedGoods(trx: Trx, order: Order, request: ReturnRequest): Promise<Wanted[]> {
  const values = await returnValues(trx, order._id, request.lines);
  return request.lines.flatMap(({ variant, count, exchangeFor }) => {
    const bought = order.products.find((line) => line.variant === variant);
    if (!bought || !exchangeFor) return [];
    const paid = values.find((value) => value.variant === variant)?.paise ?? 0;
    const difference = toPaise(exchangeFor.difference);
    const due = Math.max(0, paid + difference * count);
    const listed = Math.max(toPaise(priceWithTax(bought)) + difference, Math.ceil(due / count));
    return { product: bought._id, variant: exchangeFor.variant, count, paid, due, listed };
  });
}

/** It is the cash beyond the credit that must come to whole rupees, and not the grand total. */
function withRoundedCash(price: OrderPrice, credit: number): OrderPrice {
  const grandTotalPaise = credit + 100 * proportion(price.grandTotalPaise - credit, 1, 100);
  return { ...price, grandTotalPaise, roundOffPaise: grandTotalPaise - price.grandTotalPaise };
}

/**
 * Orders an exchange's new goods for what the buyer paid for the old ones, plus any difference in price, and with no
 * charges. Its prices include tax, so that no rounding can leave a paisa to collect or to refund.
 */
export async function placeReplacement(
  trx: Trx,
  runtime: Runtime,
  order: Order,
  request: ReturnRequest,
  editor: Editor,
): Promise<Order> {
  const wanted = await wantedGoods(trx, order, request);
  await runtime.dialect.planByKey(trx);
  const lines = await lockLines(trx, runtime.dialect, wanted);
  const fault = faultInLines(lines);
  if (fault) {
    const reason =
      fault.reason === 'unavailable' ? 'What the buyer asked for is no longer sold' : fault.message;
    throw new Refusal(409, `${reason}, so the exchange cannot be approved`);
  }
  const agreed = linesOnSale(lines).map(({ count, taxRule }, index) => {
    // Two sizes may be exchanged for the same one.
    const parts = wanted.filter(({ variant }) => variant === lines[index]?.variantId);
    const due = sum(parts.map((part) => part.due));
    const pricePaise = Math.max(...parts.map(({ listed }) => listed));
    const taxRate = rateAt(taxRule, toRupees(due / count), true);
    return { count, pricePaise, discountPaise: pricePaise * count - due, taxRate, taxIncluded: true };
  });
  const exact = priceDiscounted(agreed, NO_CHARGES);
  const credit = Math.min(exact.grandTotalPaise, sum(wanted.map(({ paid }) => paid)));
  const { roundToRupee } = await readSection(trx, 'delivery');
  const replacement = await sell(trx, runtime, {
    buyer: { ...order.orderBy, isSuperAdmin: false },
    address: order.shippingAddress,
    gstin: order.gstin,
    businessName: order.businessName,
    lines,
    agreedPrice: roundToRupee ? withRoundedCash(exact, credit) : exact,
    skipCodControls: true,
    actorId: editor._id,
    columns: { exchange_for: order._id, credit_paise: credit },
  });
  const email = await guestEmailOf(trx, order._id);
  if (email) await saveGuestEmail(trx, replacement._id, email);
  return replacement;
}
