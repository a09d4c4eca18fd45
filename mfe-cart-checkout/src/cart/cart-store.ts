/**
 * The browser's carts, one for each owner. A tab reads only its own session's cart, so a cart that a closed browser
 * left behind is shown to nobody else, and a tab that is still waiting for its token changes nothing.
 */

import type { Session } from '@haat/shared-contracts/browser/session';
import { contentsOf, EMPTY_CART, type Cart } from './cart';
import { newOrderKey, parseCart, STORAGE_PREFIX } from './stored-cart';

export const GUEST = 'guest';

/** Whose cart the session may see. Null while that is not known. */
export function ownerOf(session: Session): string | null {
  return session.status === 'unknown' ? null : (session.user?._id ?? GUEST);
}

/** Carts that localStorage refused to store, kept in memory until the page closes. */
const unwritten = new Map<string, string | null>();
const listeners = new Set<() => void>();
let lastRead = { text: '', cart: EMPTY_CART };

function readText(owner: string): string | null {
  const held = unwritten.get(owner);
  if (held !== undefined) return held;
  try {
    return localStorage.getItem(STORAGE_PREFIX + owner);
  } catch {
    return null;
  }
}

function writeText(owner: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(STORAGE_PREFIX + owner);
    else localStorage.setItem(STORAGE_PREFIX + owner, text);
    unwritten.delete(owner);
  } catch {
    unwritten.set(owner, text);
  }
  for (const listener of listeners) listener();
}

/** Reads storage every time, and returns the same object for as long as the cart is unchanged. */
export function readCart(owner: string): Cart {
  const text = readText(owner);
  if (!text) return EMPTY_CART;
  if (text !== lastRead.text) lastRead = { text, cart: parseCart(text) };
  return lastRead.cart;
}

/** A change of contents gets a new order key, and emptying the cart clears its attempt: either starts a new order. */
export function updateCart(owner: string, change: (cart: Cart) => Cart): Cart {
  const before = readCart(owner);
  const after = { ...change(before) };
  if (!after.orderKey || contentsOf(after.lines) !== contentsOf(before.lines)) after.orderKey = newOrderKey();
  if (after.lines.length === 0) after.attempt = null;
  const text = JSON.stringify(after);
  if (text !== readText(owner)) writeText(owner, text);
  return after;
}

export function forgetCart(owner: string): void {
  writeText(owner, null);
}

/** Calls back after a change in this tab or another. Returns the function that stops it. */
export function watchCarts(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}
