/** What a cart's save, or an order, sends in `basedOn` to say which saved cart it began from. */
export interface CartState {
  /** Sorted by variant. */
  cartLines: { variant: string; count: number }[];
  lastOrderId: string | null;
}

export function cartLinesOf(lines: readonly { variantId: string; count: number }[]): CartState['cartLines'] {
  return lines
    .map(({ variantId, count }) => ({ variant: variantId, count }))
    .sort((a, b) => (a.variant < b.variant ? -1 : 1));
}
