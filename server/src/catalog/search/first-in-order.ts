import type { Position } from '../../platform/http/lists';
import type { ProductIndex } from './index/product-index';

export interface Ranked extends Position {
  id: string;
}

export interface Ordering {
  /** Given the product's slot, and its place among the slots. */
  valueOf(slot: number, at: number): number;
  /** Ties go by `seq` in the same direction. */
  direction: 'asc' | 'desc';
  /** Called only for products that rank high enough for the page. */
  admits?: (slot: number) => boolean;
}

/** Sales break a tie between equal scores. The sum stays within a cursor's 15 digits. */
export function scoreThenSales(index: ProductIndex, slot: number, score: number): number {
  return score * 1e10 + index.sold.at(slot);
}

/** Of equal matches, those in stock come first, and then those that sell. */
export function relevanceOf(index: ProductIndex, slot: number, score: number): number {
  return scoreThenSales(index, slot, 2 * score + index.inStock.at(slot));
}

/** The first `limit` products after a cursor. The rest are not sorted: most are rejected by one comparison. */
export function firstInOrder(
  index: ProductIndex,
  slots: Int32Array,
  ordering: Ordering,
  after: Position | null,
  limit: number,
): Ranked[] {
  const sign = ordering.direction === 'asc' ? 1 : -1;
  const compare = (value: number, seq: number, other: Position): number =>
    sign * (value - other.value || seq - other.seq);
  const kept: (Position & { slot: number })[] = [];
  const trim = (): Position | undefined => {
    kept.sort((a, b) => compare(a.value, a.seq, b)).splice(limit);
    return kept[limit - 1];
  };

  let last: Position | undefined;
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at] ?? 0;
    const value = ordering.valueOf(slot, at);
    const seq = index.seq.at(slot);
    if ((last && compare(value, seq, last) > 0) || (after && compare(value, seq, after) <= 0)) continue;
    if (ordering.admits && !ordering.admits(slot)) continue;
    if (kept.push({ value, seq, slot }) === 2 * limit) last = trim();
  }
  trim();
  return kept.map(({ value, seq, slot }) => ({ value, seq, id: index.idOf(slot) }));
}
