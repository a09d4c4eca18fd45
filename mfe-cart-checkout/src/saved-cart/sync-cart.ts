/** Keeps a logged-in shopper's cart and their saved cart the same. */

import { reasonOf, staleChangesOf } from '@haat/shared-contracts/browser/http';
import { getSession } from '@haat/shared-contracts/browser/session';
import { bus } from '../bus';
import { findLine, nameOf, type Cart, type Line } from '../cart/cart';
import { readCart, updateCart } from '../cart/cart-store';
import { openAttempt } from '../checkout/order-attempt';
import { linesGoneElsewhere, mergeWithSaved, unseenOrderId, withoutUnsavedLines } from './merge-carts';
import { getSavedCart, saveCart, type SavedCart } from './saved-cart';

const FETCH_FAILED = 'Getting Cart Information is Failed!';
const SAVE_FAILED = 'Cart Creation is Failed!';
const MAX_STALE_SAVES = 3;

let queue: Promise<unknown> = Promise.resolve();
let queuedFor: string | undefined;
let lastFailure: string | undefined;

function isLoggedIn(owner: string): boolean {
  return getSession().user?._id === owner;
}

/** While an order's outcome is unknown, fetching could drop the cart and saving could bring ordered lines back. */
function maySync(owner: string): boolean {
  return isLoggedIn(owner) && !openAttempt(readCart(owner));
}

/** Shows one notice for a failure, however many changes are made while it lasts. */
async function notifyOnFailure<Result>(owner: string, text: string, call: Promise<Result>): Promise<Result> {
  try {
    return await call;
  } catch (error) {
    if (isLoggedIn(owner) && lastFailure !== text) {
      bus.send('notice:show', { kind: 'error', text, detail: reasonOf(error) });
    }
    lastFailure = text;
    throw error;
  }
}

function notifyOfLines(text: string, lines: Line[]): void {
  const detail = lines.map(nameOf).join(', ');
  if (lines.length > 0) bus.send('notice:show', { kind: 'info', text, detail });
}

function dropGoneElsewhere(owner: string, saved: SavedCart): void {
  const cart = readCart(owner);
  const gone = linesGoneElsewhere(cart, saved.lines);
  if (gone.length === 0) return;
  const orderId = unseenOrderId(cart, saved);
  updateCart(owner, (current) => ({
    ...withoutUnsavedLines(current, gone),
    orderedAs: orderId ?? current.orderedAs,
  }));
  if (!orderId) notifyOfLines('Removed from your cart on another device', gone);
}

function merge(owner: string, saved: SavedCart): Cart {
  dropGoneElsewhere(owner, saved);
  const before = readCart(owner);
  const after = updateCart(owner, (cart) => ({ ...mergeWithSaved(cart, saved.lines), saved: saved.state }));
  const cut = after.lines.filter(
    ({ variantId, earlierCount = 0, stock }) =>
      earlierCount > stock && earlierCount !== findLine(before.lines, variantId)?.earlierCount,
  );
  notifyOfLines('There is not enough stock, so your cart holds fewer of these', cut);
  const leftOut = before.lines.filter(
    ({ variantId: id }) => before.unsaved[id] && !findLine(after.lines, id),
  );
  notifyOfLines('The cart is full, so some items were left out', leftOut);
  return after;
}

/** The server leaves out a product that it does not know, as after a restore. The cart drops it too. */
function dropUnknown(owner: string, sent: Line[], saved: Line[]): void {
  const unknown = sent.filter((line) => !findLine(saved, line.variantId));
  if (unknown.length === 0 || !maySync(owner)) return;
  updateCart(owner, (cart) => withoutUnsavedLines(cart, unknown));
  notifyOfLines('No longer available, and removed from the cart', unknown);
}

/**
 * Fetches before it saves, so that a save never brings back what another device has removed or ordered.
 * If that happens between the two, the save is refused and the sync starts again.
 */
async function sync(owner: string, alwaysSave: boolean, staleSaves = 0): Promise<void> {
  if (!maySync(owner)) return;
  let saved = await notifyOnFailure(owner, FETCH_FAILED, getSavedCart());
  let mustSave = alwaysSave;
  let sent: string | undefined;
  while (saved && maySync(owner)) {
    const { lines, unsaved, orderKey } = merge(owner, saved);
    const needsSave = Object.keys(unsaved).length > 0 || (mustSave && lines.length > 0);
    // The key changes with the contents. Sending the same ones again would loop for ever.
    if (!needsSave || orderKey === sent) break;
    mustSave = false;
    sent = orderKey;
    const saving: Promise<SavedCart | undefined | 'stale'> = saveCart(owner, lines, saved.state).catch(
      (error: unknown) => {
        if (staleChangesOf(error) && staleSaves < MAX_STALE_SAVES) return 'stale';
        throw error;
      },
    );
    const outcome = await notifyOnFailure(owner, SAVE_FAILED, saving);
    if (outcome === 'stale') return sync(owner, alwaysSave, staleSaves + 1);
    saved = outcome;
    if (saved) dropUnknown(owner, lines, saved.lines);
  }
  lastFailure = undefined;
}

/** One sync at a time: across tabs where the browser has locks (not over plain HTTP), and always in this one. */
function runExclusively(task: () => Promise<void>): Promise<void> {
  const turn = queue.then(async () => {
    let began = false;
    const begin = (): Promise<void> => {
      began = true;
      return task();
    };
    try {
      // eslint-disable-next-line compat/compat -- Where there are no locks this throws, and the task runs without one.
      await navigator.locks.request('haat.cart', begin);
    } catch (error) {
      if (began) throw error;
      await task();
    }
  });
  queue = turn.catch(() => undefined);
  return turn;
}

/** Rejects on a failure, after showing a notice. Unsaved changes stay for the next try. */
export function syncCart(owner: string, { alwaysSave = false } = {}): Promise<void> {
  return isLoggedIn(owner) ? runExclusively(() => sync(owner, alwaysSave)) : Promise.resolve();
}

/** Quick changes share one sync. It does nothing for a guest. */
export function syncInBackground(owner: string): void {
  if (!isLoggedIn(owner) || queuedFor === owner) return;
  queuedFor = owner;
  void runExclusively(() => {
    queuedFor = undefined;
    return sync(owner, false);
  }).catch(() => undefined);
}
