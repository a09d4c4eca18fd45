import type { Cart as SavedCart, Totals } from '@haat/shared-contracts/entities';
import { totalsOf } from '@haat/shared-contracts/money';
import type { Line } from '../cart/cart';
import { factsOf } from '../cart/product-facts';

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

export function linesOf(saved: SavedCart): Line[] {
  return saved.products.map(({ product, variant, count, price, available }) => ({
    ...factsOf(product, variant),
    count,
    price,
    available,
  }));
}
