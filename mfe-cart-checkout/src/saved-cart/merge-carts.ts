import { LIMITS } from '@haat/shared-contracts/limits';
import {
  findLine,
  markUnsaved,
  maxCountOf,
  refreshLine,
  withCount,
  type Cart,
  type Line,
  type UnsavedReason,
} from '../cart/cart';
import type { SavedCart } from './saved-cart';

/** Moves a guest's lines into the cart of the person who has logged in. Stock is applied by `mergeWithSaved`. */
export function adoptGuestLines(cart: Cart, guestLines: readonly Line[]): Cart {
  const lines = new Map(cart.lines.map((line) => [line.variantId, line]));
  for (const line of guestLines) {
    // A count that was saved from here may since have been lowered elsewhere, so only an unsaved one competes.
    const held = lines.get(line.variantId);
    const unsavedLine = cart.unsaved[line.variantId] ? held : undefined;
    const wanted = Math.max(line.earlierCount ?? 0, held?.earlierCount ?? 0);
    lines.set(line.variantId, withCount(line, Math.max(line.count, unsavedLine?.count ?? 0), wanted));
  }
  return {
    ...cart,
    lines: [...lines.values()],
    unsaved: { ...cart.unsaved, ...markUnsaved(guestLines, 'guest') },
  };
}

/** Zero means that the line goes. */
function mergedCount(reason: UnsavedReason | undefined, here = 0, saved = 0): number {
  if (reason === undefined) return saved;
  return reason === 'changed' || reason === 'readded' ? here : Math.max(here, saved);
}

/**
 * The saved cart, with this browser's unsaved changes laid over it: a line removed on another device goes, and one
 * removed here stays away. While guest lines are joining, every count is also held to the stock.
 * Afterwards `unsaved` names exactly the lines that still differ from the saved cart.
 */
export function mergeWithSaved(cart: Cart, saved: readonly Line[]): Cart {
  const guestsJoin = Object.values(cart.unsaved).includes('guest');
  const known = new Map([...cart.lines, ...saved].map((line) => [line.variantId, line]));
  const lines: Line[] = [];
  const unsaved: Cart['unsaved'] = {};
  for (const [variantId, latest] of known) {
    const reason = cart.unsaved[variantId];
    const here = findLine(cart.lines, variantId);
    const line = here ? refreshLine(here, latest) : latest;
    const savedCount = findLine(saved, variantId)?.count ?? 0;
    const wanted = mergedCount(reason, here?.count, savedCount);
    const count = guestsJoin ? Math.min(wanted, maxCountOf(line)) : wanted;
    if (count > 0)
      lines.push(withCount(line, count, Math.max(wanted, here?.earlierCount ?? here?.count ?? 0)));
    if (count !== savedCount) unsaved[variantId] = reason ?? 'changed';
  }
  return withinLineLimit({ ...cart, lines, unsaved }, saved);
}

/** Lines that were ordered or removed elsewhere. Changing the count of one here does not bring it back. */
export function linesGoneElsewhere(cart: Cart, saved: readonly Line[]): Line[] {
  return cart.lines.filter(({ variantId }) => {
    const reason = cart.unsaved[variantId];
    const wasSaved = cart.saved?.cartLines.some(({ variant }) => variant === variantId);
    return !findLine(saved, variantId) && (!reason || (reason === 'changed' && wasSaved));
  });
}

/** The id of an order that has been placed since this browser last fetched the saved cart. */
export function unseenOrderId(cart: Cart, { state }: SavedCart): string | undefined {
  const isNew = cart.saved !== undefined && cart.saved.lastOrderId !== state.lastOrderId;
  return (isNew && state.lastOrderId) || undefined;
}

/** Two carts together may be longer than the shop takes. Saved lines keep their place. */
function withinLineLimit(cart: Cart, saved: readonly Line[]): Cart {
  const excess = cart.lines.length - LIMITS.cartLines;
  if (excess <= 0) return cart;
  return withoutUnsavedLines(
    cart,
    cart.lines.filter((line) => !findLine(saved, line.variantId)).slice(-excess),
  );
}

/** Drops lines that the saved cart does not hold. */
export function withoutUnsavedLines(cart: Cart, dropped: readonly Line[]): Cart {
  return {
    ...cart,
    lines: cart.lines.filter((line) => !findLine(dropped, line.variantId)),
    unsaved: Object.fromEntries(Object.entries(cart.unsaved).filter(([id]) => !findLine(dropped, id))),
  };
}
