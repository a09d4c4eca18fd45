import type { CurrentLine, OrderConflict } from '@haat/shared-contracts/carts/cart';
import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { formatRupees, toPaise, totalsOf } from '@haat/shared-contracts/money';
import { Refusal } from '../../platform/errors/refusal';
import type { ResolvedLine } from '../carts/resolve-lines';

export interface SoldLine {
  product: Product;
  variant: Variant;
  count: number;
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

/** The lines, if they can be sold just as the shopper saw them. Otherwise a 409 with today's figures. */
export function checkOrder(lines: ResolvedLine[], shownGrandTotal?: number): SoldLine[] {
  const today = lines.map((line) => ({ ...line, ...currentLine(line) }));
  const totals = totalsOf(today.filter((line) => line.available));
  const conflict = (reason: OrderConflict['reason'], message: string): Refusal =>
    new Refusal(409, message, { reason, lines: lines.map(currentLine), ...totals } satisfies OrderConflict);

  const gone = today.find((line) => !line.available);
  if (gone) throw conflict('unavailable', `${gone.title} is no longer available`);

  const short = today.find((line) => line.count > line.stock);
  if (short) throw conflict('out-of-stock', shortageMessage(short.title, short.stock));

  const repriced = today.find((line) =>
    line.shownPrices.some((shown) => toPaise(shown) !== toPaise(line.price)),
  );
  if (repriced)
    throw conflict('price-changed', `The price of ${repriced.title} is now ${formatRupees(repriced.price)}`);

  // A client that rounds in its own way may be one paisa off.
  if (shownGrandTotal !== undefined && Math.abs(toPaise(shownGrandTotal) - toPaise(totals.grandTotal)) > 1) {
    throw conflict('price-changed', `The grand total is now ${formatRupees(totals.grandTotal)}`);
  }
  return lines.flatMap(({ goods, count }) => (goods ? [{ ...goods, count }] : []));
}
