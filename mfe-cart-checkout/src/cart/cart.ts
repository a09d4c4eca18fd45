/** What a cart is, and the changes that a shopper makes to one. Nothing here touches storage or the network. */

import type { CartAdd } from '@haat/shared-contracts/events';
import { LIMITS } from '@haat/shared-contracts/limits';

/** A variant with its count, and what was last heard of it from the shop. */
export interface Line extends CartAdd {
  /** False once the product has been deleted. */
  available: boolean;
}

/**
 * Why a line may differ from the saved cart. A `changed` line's count, or its absence, overrules the saved one.
 * For the other two the larger count wins, because the shopper had not seen the saved line.
 */
export const UNSAVED_REASONS = ['changed', 'added', 'guest'] as const;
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
  /** The next order's idempotency key. It is made ahead of the press, so that every tab holds the same one. */
  orderKey: string;
  attempt: Attempt | null;
  placedOrderId: string | null;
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
export function mostOf({ stock }: { stock: number }): number {
  return Math.max(1, Math.min(stock, LIMITS.lineCount));
}

export function marksFor(lines: readonly Line[], reason: UnsavedReason): Cart['unsaved'] {
  return Object.fromEntries(lines.map((line) => [line.variantId, reason]));
}

/** The notice that refuses an item, if it cannot be added. */
export function refusalToAdd({ lines }: Cart, item: CartAdd): string | undefined {
  if (!item.productId || !item.variantId) return 'Product ID is undefined';
  if (findLine(lines, item.variantId)) return 'Item Already Exists';
  if (item.stock < 1) return 'This product is sold out';
  if (lines.length >= LIMITS.cartLines) return `A cart holds at most ${LIMITS.cartLines} different items`;
  return undefined;
}

function allowedCount(line: CartAdd, count: number): number {
  return Math.max(1, Math.min(Math.floor(count), mostOf(line)));
}

export function addLine(cart: Cart, item: CartAdd): Cart {
  const line = { ...item, count: allowedCount(item, item.count), available: true };
  return { ...cart, lines: [...cart.lines, line], unsaved: { [item.variantId]: 'added', ...cart.unsaved } };
}

/** The count stays between one and the stock. */
export function stepCount(cart: Cart, variantId: string, step: 1 | -1): Cart {
  const line = findLine(cart.lines, variantId);
  if (!line) return cart;
  const stepped = { ...line, count: allowedCount(line, line.count + step) };
  const lines = cart.lines.map((other) => (other === line ? stepped : other));
  return { ...cart, lines, unsaved: { ...cart.unsaved, [variantId]: 'changed' } };
}

export function removeLine(cart: Cart, variantId: string): Cart {
  const lines = cart.lines.filter((line) => line.variantId !== variantId);
  return { ...cart, lines, unsaved: { ...cart.unsaved, [variantId]: 'changed' } };
}

/** Brings lines up to date with what the shop says of them. It never changes a count. */
export function withFacts(
  cart: Cart,
  factsOf: (line: Line) => Partial<Omit<Line, 'count'>> | undefined,
): Cart {
  return { ...cart, lines: cart.lines.map((line) => ({ ...line, ...factsOf(line), count: line.count })) };
}
