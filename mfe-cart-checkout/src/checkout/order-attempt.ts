/** From the press of Place Order until the shop's answer, the cart remembers the key that the order went with. */

import type { Order } from '@haat/shared-contracts/orders/order';
import { contentsOf, marksFor, type Attempt, type Cart } from '../cart/cart';
import { newOrderKey } from '../cart/stored-cart';

/** After this the saved cart tells the outcome, since an order empties it, and the same things make a new order. */
const ATTEMPT_LIFE_MS = 60 * 60 * 1000;

/**
 * The attempt that may already have ordered this very cart. Sending its key again can only show that order.
 * The checkout asks as of the time it opened, so an attempt that it has shown does not lapse while it stays open.
 */
export function openAttempt({ attempt, lines }: Cart, asOf = Date.now()): Attempt | null {
  const isOpen = attempt?.contents === contentsOf(lines) && asOf - attempt.sentAt < ATTEMPT_LIFE_MS;
  return isOpen ? attempt : null;
}

export function beginAttempt(cart: Cart, key: string): Cart {
  const attempt = { key, contents: contentsOf(cart.lines), sentAt: Date.now() };
  return { ...cart, attempt, orderKey: newOrderKey() };
}

/**
 * Takes the ordered lines out. Every line is marked as changed, so the next save also undoes one that crossed the
 * order on its way, and keeps a line that another tab added meanwhile.
 */
export function settleAttempt(cart: Cart, order: Order): Cart {
  if (cart.placedOrderId === order._id) return cart;
  const ordered = new Set(order.products.map((line) => line.variant));
  return {
    ...cart,
    lines: cart.lines.filter((line) => !ordered.has(line.variantId)),
    unsaved: { ...cart.unsaved, ...marksFor(cart.lines, 'changed') },
    attempt: null,
    placedOrderId: order._id,
    saved: { cartLines: [], lastOrderId: order._id },
    orderedAs: undefined,
  };
}

export function wasCalledOff({ orderStatus }: Order): boolean {
  return orderStatus === 'Cancelled' || orderStatus === 'Rejected';
}

/** The attempt made an order that has since been called off. The lines stay, and the next press makes a new order. */
export function abandonAttempt(cart: Cart, order: Order): Cart {
  const unsaved = { ...cart.unsaved, ...marksFor(cart.lines, 'readded') };
  return { ...cart, unsaved, attempt: null, saved: { cartLines: [], lastOrderId: order._id } };
}
