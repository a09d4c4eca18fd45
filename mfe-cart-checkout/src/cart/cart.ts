/** What a cart is, and the changes that a shopper makes to one. Nothing here touches storage or the network. */

import type { CartState } from '@haat/shared-contracts/carts/cart-state';
import type { CartAdd } from '@haat/shared-contracts/events';
import { LIMITS } from '@haat/shared-contracts/limits';
import { priceWithTax, TAX_PERCENT } from '@haat/shared-contracts/money';

export type Pricing = Pick<CartAdd, 'price' | 'taxRate' | 'taxIncluded'>;

/** For a line whose tax is not known: its variant was removed, or it was stored without one. */
export const DEFAULT_TAX = { taxRate: TAX_PERCENT, taxIncluded: false };

/** A variant with its count, and the price and stock last fetched for it. */
export interface Line extends CartAdd {
  /** False once the product or the variant has been deleted. */
  available: boolean;
  /** The price before it changed. It is kept, and announced, until the shopper accepts the change. */
  earlierPrice?: Pricing;
  /** The count before it was cut to the stock. It is kept in the same way. */
  earlierCount?: number;
}

/**
 * Why a line may differ from the saved cart. A `changed` line's count, or its absence, overrules the saved one,
 * unless the line has left the saved cart meanwhile. A `readded` line was put back here, so it stays even then.
 * For the other two the larger count wins, because the shopper had not seen the saved line.
 */
export const UNSAVED_REASONS = ['changed', 'readded', 'added', 'guest'] as const;
export type UnsavedReason = (typeof UNSAVED_REASONS)[number];

/** An order that was sent, and whose outcome is not known. */
export interface Attempt {
  key: string;
  contents: string;
  /** Milliseconds since the epoch. */
  sentAt: number;
}

export interface Cart {
  lines: Line[];
  /** By variant id. */
  unsaved: Record<string, UnsavedReason>;
  /** The next order's idempotency key. It is made in advance, so that every tab sends the same one. */
  orderKey: string;
  attempt: Attempt | null;
  placedOrderId: string | null;
  /** For a visitor: the key of that order's link, so that every tab can show it. */
  placedOrderKey?: string;
  /** The offer's code that the shopper gave, as `normalizeCode` writes it. The server may refuse it. */
  coupon?: string;
  /** The saved cart as this browser last fetched it. */
  saved?: CartState;
  /** An order that took lines out of this cart, without this browser seeing it placed. */
  orderedAs?: string;
}

export const EMPTY_CART: Cart = { lines: [], unsaved: {}, orderKey: '', attempt: null, placedOrderId: null };

export function findLine(lines: readonly Line[], variantId: string): Line | undefined {
  return lines.find((line) => line.variantId === variantId);
}

/** Tells apart two lines of one product. */
export function nameOf({ title, variantName }: Line): string {
  return variantName ? `${title} (${variantName})` : title;
}

/** Equal for two carts of the same variants and counts, whatever their order and prices. */
export function contentsOf(lines: readonly Line[]): string {
  return lines
    .map(({ variantId, count }) => `${variantId}x${count}`)
    .sort()
    .join();
}

/** The highest count that a line may take. A sold-out line stays at one, so that it can be shown and flagged. */
export function maxCountOf({ stock }: { stock: number }): number {
  return Math.max(1, Math.min(stock, LIMITS.lineCount));
}

export function markUnsaved(lines: readonly Line[], reason: UnsavedReason): Cart['unsaved'] {
  return Object.fromEntries(lines.map((line) => [line.variantId, reason]));
}

/** The notice that refuses an item, if it cannot be added. */
export function refusalToAdd(cart: Cart, item: CartAdd, atLeast = false): string | undefined {
  if (!item.productId || !item.variantId) return 'Product ID is undefined';
  const held = findLine(cart.lines, item.variantId);
  if (held && !atLeast) return 'Item Already Exists';
  if (item.stock < 1) return 'This product is sold out';
  return held ? undefined : refusalIfFull(cart);
}

export function refusalIfFull({ lines }: Cart): string | undefined {
  return lines.length >= LIMITS.cartLines
    ? `A cart holds at most ${LIMITS.cartLines} different items`
    : undefined;
}

function allowedCount(line: CartAdd, count: number): number {
  return Math.max(1, Math.min(Math.floor(count), maxCountOf(line)));
}

/** Sets the count, and keeps `wanted` as `earlierCount` if it was higher. */
export function withCount(line: Line, count: number, wanted: number): Line {
  return { ...line, count, earlierCount: wanted > count ? wanted : undefined };
}

function markAdded({ unsaved }: Cart, variantId: string): Cart['unsaved'] {
  const reason = unsaved[variantId] ?? 'added';
  return { ...unsaved, [variantId]: reason === 'changed' ? 'readded' : reason };
}

/** A line that is already there takes the item's details, and the larger of the two counts. */
export function addLine(cart: Cart, item: CartAdd): Cart {
  const held = findLine(cart.lines, item.variantId);
  const count = Math.max(allowedCount(item, item.count), held?.count ?? 0);
  const added = withCount(
    { ...item, available: true },
    count,
    Math.min(Math.floor(item.count), LIMITS.lineCount),
  );
  const lines = held ? cart.lines.map((line) => (line === held ? added : line)) : [...cart.lines, added];
  return { ...cart, lines, unsaved: markAdded(cart, item.variantId), orderedAs: undefined };
}

/** Undoes a removal. */
export function restoreLine(cart: Cart, line: Line, position: number): Cart {
  const lines = [...cart.lines.slice(0, position), line, ...cart.lines.slice(position)];
  return { ...cart, lines, unsaved: markAdded(cart, line.variantId) };
}

/** The count stays between one and the stock. */
export function stepCount(cart: Cart, variantId: string, step: 1 | -1): Cart {
  const line = findLine(cart.lines, variantId);
  if (!line) return cart;
  const stepped = { ...line, count: allowedCount(line, line.count + step), earlierCount: undefined };
  const lines = cart.lines.map((other) => (other === line ? stepped : other));
  const reason = cart.unsaved[variantId] === 'readded' ? 'readded' : 'changed';
  return { ...cart, lines, unsaved: { ...cart.unsaved, [variantId]: reason } };
}

export function removeLine(cart: Cart, variantId: string): Cart {
  const lines = cart.lines.filter((line) => line.variantId !== variantId);
  return { ...cart, lines, unsaved: { ...cart.unsaved, [variantId]: 'changed' } };
}

/** Updates a line with the shop's current details, and notes a change of price. It never changes the count. */
export function refreshLine(line: Line, details: Partial<Line> | undefined): Line {
  const today = { ...line, ...details, count: line.count };
  const { price, taxRate, taxIncluded } = line.earlierPrice ?? line;
  const earlier = { price, taxRate, taxIncluded };
  return { ...today, earlierPrice: priceWithTax(earlier) === priceWithTax(today) ? undefined : earlier };
}

export function refreshLines(cart: Cart, detailsOf: (line: Line) => Partial<Line> | undefined): Cart {
  return { ...cart, lines: cart.lines.map((line) => refreshLine(line, detailsOf(line))) };
}

/** The shopper has seen the changed prices and counts. */
export function acceptChanges(cart: Cart): Cart {
  const lines = cart.lines.map((line) => ({ ...line, earlierPrice: undefined, earlierCount: undefined }));
  return { ...cart, lines };
}
