import type { CartAdd, Notice } from '@haat/shared-contracts/events';
import { bus } from '../bus';
import { syncInBackground } from '../saved-cart/sync-cart';
import { addLine, refusalToAdd, removeLine, type Cart } from './cart';
import { readCart, updateCart } from './cart-store';

/** Shows at once, in every tab. A logged-in shopper's change is then saved. */
export function changeCart(owner: string, change: (cart: Cart) => Cart): void {
  updateCart(owner, change);
  syncInBackground(owner);
}

const justTold = new Set<string>();

/** Items that are sent together, as by Order Again, share each notice. */
function tellOnce(notice: Notice): void {
  if (justTold.has(notice.text)) return;
  justTold.add(notice.text);
  void Promise.resolve().then(() => justTold.delete(notice.text));
  bus.send('notice:show', notice);
}

export function addItem(owner: string, item: CartAdd): void {
  const refusal = refusalToAdd(readCart(owner), item);
  if (refusal) return tellOnce({ kind: 'error', text: refusal });
  changeCart(owner, (cart) => addLine(cart, item));
  tellOnce({ kind: 'success', text: 'Item Added To Cart' });
}

export function removeItem(owner: string, variantId: string): void {
  changeCart(owner, (cart) => removeLine(cart, variantId));
  bus.send('notice:show', { kind: 'info', text: 'Item Removed From the Cart!' });
}
