import { getSession, session$, type Session } from '@haat/shared-contracts/browser/session';
import type { CartAddCommand } from '@haat/shared-contracts/events';
import { bus } from '../bus';
import { adoptGuestLines } from '../saved-cart/merge-carts';
import { syncInBackground } from '../saved-cart/sync-cart';
import { contentsOf } from './cart';
import { forgetCart, GUEST, ownerOf, readCart, updateCart, watchCarts } from './cart-store';
import { addItem } from './change-cart';

const LONG_WAIT_MS = 3_000;

let started = false;
let userId: string | undefined;
let publishedContents: string | undefined;
/** Items wait here until it is known whose cart they are for. */
const waiting: CartAddCommand[] = [];
let longWait: ReturnType<typeof setTimeout> | undefined;

function publishCount(): void {
  const owner = ownerOf(getSession());
  if (!owner) return;
  const lines = readCart(owner).lines;
  if (contentsOf(lines) === publishedContents) return;
  publishedContents = contentsOf(lines);
  bus.publish('cart:changed', {
    lineCount: lines.length,
    lines: lines.map(({ variantId, count }) => ({ variantId, count })),
  });
}

function addWaiting(owner: string | null): void {
  if (!owner) return;
  clearTimeout(longWait);
  for (const item of waiting.splice(0)) addItem(owner, item);
}

function notifySlowAdd(): void {
  bus.send('notice:show', {
    kind: 'info',
    text: 'This is taking a while',
    detail: 'The item will be added shortly.',
  });
}

/** Ignores a repeated click while the first one is still waiting. */
function add(item: CartAddCommand): void {
  if (waiting.length === 0) longWait = setTimeout(notifySlowAdd, LONG_WAIT_MS);
  if (!waiting.some(({ variantId }) => variantId === item.variantId)) waiting.push(item);
  addWaiting(ownerOf(getSession()));
}

function logIn(owner: string): void {
  const { lines: guestLines, coupon } = readCart(GUEST);
  if (guestLines.length > 0) {
    updateCart(owner, (cart) => ({ ...adoptGuestLines(cart, guestLines), coupon: coupon ?? cart.coupon }));
    forgetCart(GUEST);
  }
  syncInBackground(owner);
}

/** Forgets a cart only when its user logs out or changes. A page that starts as a visitor may still get a token. */
function onSessionChange(session: Session): void {
  const previous = userId;
  if (session.status === 'visitor' || session.status === 'authenticated') userId = session.user?._id;
  if (previous && previous !== userId) forgetCart(previous);
  if (userId && previous !== userId) logIn(userId);
  addWaiting(ownerOf(session));
  publishCount();
}

/** Picks up what another device has changed, and saves what could not be saved before. */
function syncIfActive(): void {
  if (userId && navigator.onLine && !document.hidden) syncInBackground(userId);
}

/** The shell calls this on every page. So do the cart's own pages, which may come first; only one call counts. */
export default function startCartService(): void {
  if (started) return;
  started = true;
  watchCarts(publishCount);
  session$.subscribe(onSessionChange);
  bus.handle('cart:add', add);
  // If the page closes first, the guest cart carries them to the next one.
  window.addEventListener('pagehide', () => addWaiting(GUEST));
  window.addEventListener('online', syncIfActive);
  window.addEventListener('focus', syncIfActive);
  document.addEventListener('visibilitychange', syncIfActive);
}
