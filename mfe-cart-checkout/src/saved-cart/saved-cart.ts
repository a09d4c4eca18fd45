import { callApi } from '@haat/shared-contracts/browser/http';
import * as calls from '@haat/shared-contracts/carts/calls';
import type { Cart, CartLine } from '@haat/shared-contracts/carts/cart';
import { cartLinesOf, type CartState } from '@haat/shared-contracts/carts/cart-state';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { totalsOf } from '@haat/shared-contracts/money';
import type { Line } from '../cart/cart';
import { lineDetails } from '../cart/line-details';

export interface SavedCart {
  lines: Line[];
  state: CartState;
}

interface LinesPayload extends Pick<Cart, 'total' | 'tax' | 'grandTotal'> {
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
  const details = lineDetails(product, variant);
  const { taxRate, taxIncluded } = details;
  const earlierPrice = seenPrice === price ? undefined : { price: seenPrice, taxRate, taxIncluded };
  return {
    ...details,
    variantName: variantName(options) || undefined,
    count,
    price,
    available,
    earlierPrice,
  };
}

function toSavedCart({ products, lastOrderId }: Cart): SavedCart {
  const lines = products.map(toLine);
  return { lines, state: { cartLines: cartLinesOf(lines), lastOrderId } };
}

export async function getSavedCart(): Promise<SavedCart | undefined> {
  const reply = await callApi(calls.getCart);
  return reply && toSavedCart(reply.data);
}

/** Replaces the saved cart, unless it has changed since `basedOn`. Resolves to it, at today's prices and stock. */
export async function saveCart(
  userId: string,
  lines: readonly Line[],
  basedOn: CartState,
): Promise<SavedCart | undefined> {
  // A line is saved at the price that the shopper last accepted, so any device can announce the change.
  const asAccepted = lines.map((line) => ({ ...line, ...line.earlierPrice }));
  const body = { ...toPayload(asAccepted), userObj: userId };
  const reply = await callApi(calls.saveCart, { body, basedOn });
  return reply && toSavedCart(reply.data);
}
