import type { Column } from './column';
import { categoryNumber, type ProductColumns } from './product-columns';

/** The first place at which `isBefore` no longer holds. */
export function placeAfter(sorted: Int32Array, isBefore: (slot: number, place: number) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(sorted[middle] ?? 0, middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The products on sale, of each category and of all, by a column's rising values and then by `seq`. */
export class SortedSlots {
  /** By the category's number. Each is sorted when it is first asked for. */
  private readonly lists = new Map<number | undefined, Int32Array>();

  constructor(
    private readonly index: ProductColumns,
    readonly column: Column,
  ) {}

  private sort(category?: number): Int32Array {
    const { index, column } = this;
    const isListed = (slot: number): boolean =>
      index.onSale.at(slot) !== 0 && (category === undefined || index.category.numbers.at(slot) === category);
    const slots = new Int32Array(index.size).map((_, slot) => slot).filter(isListed);
    return slots.sort((a, b) => column.at(a) - column.at(b) || index.seq.at(a) - index.seq.at(b));
  }

  /** Valid until the index next changes. */
  of(categoryId?: string): Int32Array {
    const category = categoryNumber(this.index, categoryId);
    const list = this.lists.get(category) ?? this.sort(category);
    this.lists.set(category, list);
    return list;
  }

  /** How many of a list come before this value and `seq`. */
  placeOf(list: Int32Array, value: number, seq: number): number {
    return placeAfter(list, (slot) => (this.column.at(slot) - value || this.index.seq.at(slot) - seq) < 0);
  }

  /** Changes a product's value and moves it, which spares a sort. Returns whether the value differed. */
  set(slot: number, value: number): boolean {
    const [before, seq] = [this.column.at(slot), this.index.seq.at(slot)];
    if (value === before) return false;
    for (const list of this.lists.values()) {
      const from = this.placeOf(list, before, seq);
      if (list[from] !== slot) continue;
      const to = this.placeOf(list, value, seq) - Number(value > before);
      if (to > from) list.copyWithin(from, from + 1, to + 1);
      else list.copyWithin(to + 1, to, from);
      list[to] = slot;
    }
    this.column.set(slot, value);
    return true;
  }

  forget(): void {
    if (this.lists.size > 0) this.lists.clear();
  }
}
