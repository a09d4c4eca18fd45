/** From the press of Place Order until the reply, the cart keeps the order's idempotency key. */

import type { Order } from '@haat/shared-contracts/orders/order';
import { contentsOf, markUnsaved, type Attempt, type Cart } from '../cart/cart';
import { newOrderKey } from '../cart/stored-cart';

/** After this, the same items make a new order. Syncing then shows the outcome, as an order empties the saved cart. */
const ATTEMPT_LIFE_MS = 60 * 60 * 1000;

/**
 * The attempt that may already have ordered this cart. Sending its key again cannot make a second order.
 * The checkout passes the time it opened as `asOf`, so an attempt does not expire while it is on screen.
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
 * Takes the ordered lines out. Every line is marked as changed, so the next save overwrites a save that raced
 * with the order, and keeps a line that another tab added meanwhile.
 */
export function settleAttempt(cart: Cart, order: Order, linkKey?: string): Cart {
  if (cart.placedOrderId === order._id) return cart;
  const ordered = new Set(order.products.map((line) => line.variant));
  return {
    ...cart,
    lines: cart.lines.filter((line) => !ordered.has(line.variantId)),
    unsaved: { ...cart.unsaved, ...markUnsaved(cart.lines, 'changed') },
    attempt: null,
    placedOrderId: order._id,
    placedOrderKey: linkKey,
    coupon: undefined,
    saved: { cartLines: [], lastOrderId: order._id },
    orderedAs: undefined,
  };
}

export function isCancelledOrRejected({ orderStatus }: Order): boolean {
  return orderStatus === 'Cancelled' || orderStatus === 'Rejected';
}

/** The attempt made an order that has since been cancelled or rejected. The lines stay, and the next press makes a new order. */
export function abandonAttempt(cart: Cart, order: Order): Cart {
  const unsaved = { ...cart.unsaved, ...markUnsaved(cart.lines, 'readded') };
  return { ...cart, unsaved, attempt: null, saved: { cartLines: [], lastOrderId: order._id } };
}
