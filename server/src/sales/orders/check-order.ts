import type { CurrentLine, OrderConflict } from '@haat/shared-contracts/carts/cart';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { formatRupees, toPaise, toRupees } from '@haat/shared-contracts/money';
import type { Quote } from '@haat/shared-contracts/pricing/quote';
import { Refusal } from '../../platform/errors/refusal';
import type { ResolvedLine } from '../carts/resolve-lines';
import type { PricedCart } from '../pricing/price-cart';
import type { TaxedLine } from '../pricing/pricing-lines';

export interface OrderFault {
  reason: OrderConflict['reason'];
  message: string;
}

function currentLine({ productId, variantId, goods }: ResolvedLine): CurrentLine {
  return {
    product: productId,
    variant: variantId,
    title: goods ? lineName(goods.product.title, goods.variant.options) : 'An item in your cart',
    price: goods?.variant.price ?? 0,
    taxRate: goods?.variant.taxRate ?? 0,
    taxIncluded: goods?.variant.taxIncluded ?? false,
    stock: goods?.variant.quantity ?? 0,
    available: goods?.onSale ?? false,
  };
}

export function shortageMessage(title: string, stock: number): string {
  return stock === 0 ? `${title} is sold out` : `Only ${stock} left of ${title}`;
}

export function linesOnSale(lines: ResolvedLine[]): TaxedLine[] {
  return lines.flatMap(({ goods, count }) => (goods?.onSale ? [{ ...goods, count }] : []));
}

/** Why the lines cannot be sold just as the shopper saw them. */
export function faultInLines(lines: ResolvedLine[]): OrderFault | undefined {
  const today = lines.map((line) => ({ ...line, ...currentLine(line) }));
  const gone = today.find((line) => !line.available);
  if (gone) return { reason: 'unavailable', message: `${gone.title} is no longer available` };

  const short = today.find((line) => line.count > line.stock);
  if (short) return { reason: 'out-of-stock', message: shortageMessage(short.title, short.stock) };

  const repriced = today.find((line) =>
    line.shownPrices.some((shown) => toPaise(shown) !== toPaise(line.price)),
  );
  return (
    repriced && {
      reason: 'price-changed',
      message: `The price of ${repriced.title} is now ${formatRupees(repriced.price)}`,
    }
  );
}

/** Why the order would cost something other than the shopper expects. */
export function faultInPrice(
  { price, refused }: PricedCart,
  shownGrandTotal?: number,
): OrderFault | undefined {
  const grandTotal = formatRupees(toRupees(price.grandTotalPaise));
  if (refused && refused.reason !== 'better-offer')
    return {
      reason: 'coupon-refused',
      message: `${refused.message}. Without it, the grand total is ${grandTotal}`,
    };
  // A client that rounds in its own way may be one paisa off.
  if (shownGrandTotal !== undefined && Math.abs(toPaise(shownGrandTotal) - price.grandTotalPaise) > 1)
    return { reason: 'price-changed', message: `The grand total is now ${grandTotal}` };
  return undefined;
}

/** The 409 with today's figures. */
export function orderConflict({ reason, message }: OrderFault, lines: ResolvedLine[], quote: Quote): Refusal {
  return new Refusal(409, message, {
    ...quote,
    reason,
    lines: lines.map(currentLine),
  } satisfies OrderConflict);
}
