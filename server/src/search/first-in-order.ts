import type { Position } from '../http/lists';
import type { Column } from './index/column';
import type { ProductIndex } from './index/product-index';

export interface Ranked extends Position {
  id: string;
}

export interface Ordering {
  /** What to sort by. It is read without a call, which matters over a whole category. */
  column?: Column;
  /** Or this, given the product's slot and its place among the slots. With neither, all are ties. */
  rank?: (slot: number, at: number) => number;
  /** Ties go by `seq` in the same direction. */
  direction: 'asc' | 'desc';
  /** Asked only of the few that would otherwise be kept. */
  admits?: (slot: number) => boolean;
}

/** Sales order the products of one score. The sum stays within a cursor's 15 digits. */
export function scoreThenSales(index: ProductIndex, slot: number, score: number): number {
  return score * 1e10 + index.sold.at(slot);
}

/** The first few after a position, without sorting the rest: most lose one comparison with the last that is kept. */
export function firstInOrder(
  index: ProductIndex,
  slots: Int32Array,
  { column, rank, direction, admits }: Ordering,
  after: Position | null,
  limit: number,
): Ranked[] {
  const sign = direction === 'asc' ? 1 : -1;
  const kept: (Position & { slot: number })[] = [];
  const trim = (): void => void kept.sort((a, b) => a.value - b.value || a.seq - b.seq).splice(limit);

  // All four are signed, so that less always comes first.
  const [afterValue, afterSeq] = after ? [sign * after.value, sign * after.seq] : [-Infinity, 0];
  let [lastValue, lastSeq] = [Infinity, 0];
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at] ?? 0;
    const value = sign * (column ? column.at(slot) : rank ? rank(slot, at) : 0);
    if (value > lastValue || value < afterValue) continue;
    const seq = sign * index.seq.at(slot);
    if ((value === lastValue && seq > lastSeq) || (value === afterValue && seq <= afterSeq)) continue;
    if ((admits && !admits(slot)) || kept.push({ value, seq, slot }) < 2 * limit) continue;
    trim();
    ({ value: lastValue, seq: lastSeq } = kept[limit - 1] as Position);
  }
  trim();
  return kept.map(({ value, seq, slot }) => ({ value: sign * value, seq: sign * seq, id: index.idOf(slot) }));
}
