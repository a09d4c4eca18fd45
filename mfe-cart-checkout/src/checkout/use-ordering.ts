import { CallError } from '@haat/shared-contracts/browser/http';
import type { OrderConflict } from '@haat/shared-contracts/carts/cart';
import { useState } from 'react';
import { contentsOf, type Cart } from '../cart/cart';
import { changedLines } from '../cart/line-changes';
import { checkLines, type CheckedLine } from '../cart/line-problems';
import type { Quoted } from '../offers/use-quote';
import { grandTotalOf } from '../summary/amounts';
import { openAttempt } from './order-attempt';
import type { ShownPrice } from './place-order';
import { usePlaceOrder, type PlaceOrder } from './use-place-order';

/** What both checkouts know of the order that they are about to place. */
export interface Ordering {
  owner: string;
  order: PlaceOrder;
  lines: CheckedLine[];
  quoted: Quoted;
  /** Undefined while there is no total on screen, or a line cannot be ordered. */
  shown: ShownPrice | undefined;
  /** An earlier press may have placed this order. */
  unconfirmed: boolean;
  itemsChanged: boolean;
  /** The items or their total have changed, and the button must say so. */
  mustConfirm: boolean;
}

/** Whether the value differs from the first that was known. */
export function useChanged(value: string | undefined): boolean {
  const [first, setFirst] = useState(value);
  if (first === undefined && value !== undefined) setFirst(value);
  return first !== undefined && first !== value;
}

function isNewTotal(error: unknown): boolean {
  const reason = error instanceof CallError && (error.data as Partial<OrderConflict> | null)?.reason;
  return reason === 'price-changed' || reason === 'coupon-refused';
}

/** `synced` is false until the saved cart has been fetched. */
export function useOrdering(owner: string, cart: Cart, quoted: Quoted, synced = true): Ordering {
  const [openedAt] = useState(Date.now);
  const order = usePlaceOrder(owner, openedAt);
  const lines = checkLines(cart);
  const itemsChanged = useChanged(synced ? contentsOf(lines) : undefined);
  const grandTotal = grandTotalOf(lines, quoted);
  const canOrder = synced && grandTotal !== undefined && !lines.some((line) => line.problem);
  return {
    owner,
    order,
    lines,
    quoted,
    // A code that the page shows as refused is left out.
    shown: canOrder
      ? { lines: cart.lines, grandTotal, coupon: quoted.quote?.offer?.code ?? undefined }
      : undefined,
    unconfirmed: openAttempt(cart, openedAt) !== null,
    itemsChanged,
    mustConfirm: itemsChanged || changedLines(lines).length > 0 || isNewTotal(order.error),
  };
}
