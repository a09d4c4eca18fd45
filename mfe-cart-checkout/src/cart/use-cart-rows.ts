import { useState } from 'react';
import { findLine, type Cart, type Line } from './cart';
import { removeItem, restoreItem } from './change-cart';
import { checkLines, type CheckedLine } from './line-problems';

export interface CartRow extends CheckedLine {
  removed?: boolean;
}

export interface CartRows {
  rows: CartRow[];
  remove: (variantId: string) => void;
  undo: (variantId: string) => void;
}

/** The cart's lines, with each line that was removed on this page still in its place, so that it can be put back. */
export function useCartRows(owner: string, cart: Cart): CartRows {
  const [{ removed, order }, setState] = useState<{ removed: Line[]; order: string[] }>({
    removed: [],
    order: [],
  });
  const stillOut = removed.filter((line) => !findLine(cart.lines, line.variantId));
  const placeOf = ({ variantId }: Line): number =>
    order.includes(variantId) ? order.indexOf(variantId) : order.length;
  const rows: CartRow[] = [...checkLines(cart), ...stillOut.map((line) => ({ ...line, removed: true }))];
  if (stillOut.length > 0) rows.sort((a, b) => placeOf(a) - placeOf(b));

  function remove(variantId: string): void {
    const line = findLine(cart.lines, variantId);
    if (!line) return;
    setState({ removed: [...stillOut, line], order: rows.map((row) => row.variantId) });
    removeItem(owner, variantId);
  }

  function undo(variantId: string): void {
    const line = findLine(stillOut, variantId);
    if (!line) return;
    const position = cart.lines.filter((other) => placeOf(other) < placeOf(line)).length;
    if (restoreItem(owner, line, position))
      setState({ removed: stillOut.filter((other) => other !== line), order });
  }

  return { rows, remove, undo };
}
