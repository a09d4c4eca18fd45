import type { CartAddCommand, Notice } from '@haat/shared-contracts/events';
import { PATHS } from '@haat/shared-contracts/paths';
import { bus } from '../bus';
import { syncCart, syncInBackground } from '../saved-cart/sync-cart';
import {
  acceptChanges,
  addLine,
  findLine,
  refusalIfFull,
  refusalToAdd,
  removeLine,
  restoreLine,
  type Cart,
  type Line,
} from './cart';
import { readCart, updateCart } from './cart-store';

/** Shows at once, in every tab. A logged-in shopper's change is then saved. */
export function changeCart(owner: string, change: (cart: Cart) => Cart): void {
  updateCart(owner, change);
  syncInBackground(owner);
}

const recentNotices = new Set<string>();

/** Items that are sent together, as by Order Again, share each notice. */
function notifyOnce(notice: Notice): void {
  if (recentNotices.has(notice.text)) return;
  recentNotices.add(notice.text);
  void Promise.resolve().then(() => recentNotices.delete(notice.text));
  bus.send('notice:show', notice);
}

export function addItem(owner: string, { atLeast, buyNow, ...item }: CartAddCommand): void {
  if (buyNow && findLine(readCart(owner).lines, item.variantId)) return;
  const refusal = refusalToAdd(readCart(owner), item, atLeast);
  if (refusal) return notifyOnce({ kind: 'error', text: refusal });
  // Order Again always starts a new order, even if an unconfirmed one had the same items.
  changeCart(owner, (cart) => addLine(atLeast ? { ...cart, attempt: null } : cart, item));
  if (!buyNow)
    notifyOnce({
      kind: 'success',
      text: 'Item Added To Cart',
      link: { label: 'View Cart', path: PATHS.cart },
    });
  bus.publish('shopper:acted', { action: 'added', items: [item] });
}

export function removeItem(owner: string, variantId: string): void {
  changeCart(owner, (cart) => removeLine(cart, variantId));
  bus.send('notice:show', { kind: 'info', text: 'Item Removed From the Cart!' });
}

/** False if the cart has no room for it. */
export function restoreItem(owner: string, line: Line, position: number): boolean {
  const refusal = refusalIfFull(readCart(owner));
  if (refusal) notifyOnce({ kind: 'error', text: refusal });
  else changeCart(owner, (cart) => restoreLine(cart, line, position));
  return !refusal;
}

/** The accepted prices are saved too, so the next login does not announce them again. */
export function acceptCartChanges(owner: string): void {
  updateCart(owner, acceptChanges);
  void syncCart(owner, { alwaysSave: true }).catch(() => undefined);
}
