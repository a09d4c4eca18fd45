import { LIMITS } from '@haat/shared-contracts/limits';
import { findLine, marksFor, mostOf, type Cart, type Line, type UnsavedReason } from '../cart/cart';

/** Moves a guest's lines into the cart of the person who has logged in. Stock is applied by `mergeWithSaved`. */
export function adoptGuestLines(cart: Cart, guestLines: readonly Line[]): Cart {
  const lines = new Map(cart.lines.map((line) => [line.variantId, line]));
  for (const line of guestLines) {
    // A count that was saved from here may since have been lowered elsewhere, so only an unsaved one competes.
    const rival = cart.unsaved[line.variantId] ? lines.get(line.variantId) : undefined;
    lines.set(line.variantId, { ...line, count: Math.max(line.count, rival?.count ?? 0) });
  }
  return {
    ...cart,
    lines: [...lines.values()],
    unsaved: { ...cart.unsaved, ...marksFor(guestLines, 'guest') },
  };
}

/** Zero means that the line goes. */
function mergedCount(reason: UnsavedReason | undefined, here = 0, saved = 0): number {
  if (reason === undefined) return saved;
  return reason === 'changed' ? here : Math.max(here, saved);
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
  for (const [variantId, line] of known) {
    const reason = cart.unsaved[variantId];
    const savedCount = findLine(saved, variantId)?.count ?? 0;
    const wanted = mergedCount(reason, findLine(cart.lines, variantId)?.count, savedCount);
    const count = guestsJoin ? Math.min(wanted, mostOf(line)) : wanted;
    if (count > 0) lines.push({ ...line, count });
    if (count !== savedCount) unsaved[variantId] = reason ?? 'changed';
  }
  return withinLineLimit({ ...cart, lines, unsaved }, saved);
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

/** Drops lines that never reached the saved cart. */
export function withoutUnsavedLines(cart: Cart, dropped: readonly Line[]): Cart {
  return {
    ...cart,
    lines: cart.lines.filter((line) => !findLine(dropped, line.variantId)),
    unsaved: Object.fromEntries(Object.entries(cart.unsaved).filter(([id]) => !findLine(dropped, id))),
  };
}
