import { cartLinesOf, type CartState } from '@haat/shared-contracts/carts/cart-state';
import type { Cart, CartLine } from '@haat/shared-contracts/carts/cart';
import type { Totals } from '@haat/shared-contracts/api/common';
import { totalsOf } from '@haat/shared-contracts/money';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import type { Line } from '../cart/cart';
import { factsOf } from '../cart/product-facts';

export interface SavedCart {
  lines: Line[];
  state: CartState;
}

interface LinesPayload extends Totals {
  products: { product: string; variant: string; count: number; price: number }[];
}

/** Lines as a cart or an order sends them. The amounts are those on screen, which the server cross-checks. */
export function toPayload(lines: readonly Line[]): LinesPayload {
  const products = lines.map(({ productId, variantId, count, price }) => ({
    product: productId,
    variant: variantId,
    count,
    price,
  }));
  return { products, ...totalsOf(lines) };
}

function toLine({ product, variant, options, count, price, seenPrice, available }: CartLine): Line {
  const facts = factsOf(product, variant);
  const { taxRate, taxIncluded } = facts;
  const earlierPrice = seenPrice === price ? undefined : { price: seenPrice, taxRate, taxIncluded };
  return { ...facts, variantName: variantName(options) || undefined, count, price, available, earlierPrice };
}

export function toSavedCart({ products, lastOrderId }: Cart): SavedCart {
  const lines = products.map(toLine);
  return { lines, state: { cartLines: cartLinesOf(lines), lastOrderId } };
}
