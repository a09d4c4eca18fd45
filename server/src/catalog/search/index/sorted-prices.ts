import { categoryNumber, type ProductColumns } from './product-columns';
import type { SortedSlots } from './sorted-slots';
import type { VariantIndex } from './variant-index';

/** A price (up to 2^30 paise) times this, plus a position, is still an exact number. */
const MAX_ENTRIES = 2 ** 23;

/** An entry for each distinct price of each product, by rising price and then by `seq`. */
export interface PriceList {
  slots: Int32Array;
  prices: Int32Array;
}

/** The price lists of the products on sale. They ignore stock, so a sale never causes a sort. */
export class SortedPrices {
  /** By the category's number. Each is sorted when it is first asked for. */
  private readonly lists = new Map<number | undefined, PriceList>();

  constructor(
    private readonly index: ProductColumns,
    private readonly variants: VariantIndex,
    private readonly bySeq: SortedSlots,
  ) {}

  private sort(categoryId?: string): PriceList {
    const { start, end, values, used } = this.variants.prices;
    const slots = new Int32Array(used);
    // Plain numbers sort several times faster than entries with a comparison function.
    const keys = new Float64Array(used);
    let count = 0;
    for (const slot of this.bySeq.of(categoryId)) {
      for (let place = start.at(slot); place < end.at(slot); place++) {
        keys[count] = values.at(place) * MAX_ENTRIES + count;
        slots[count++] = slot;
      }
    }
    const list = { slots: new Int32Array(count), prices: new Int32Array(count) };
    let length = 0;
    for (const key of keys.subarray(0, count).sort()) {
      const price = Math.floor(key / MAX_ENTRIES);
      const slot = slots[key - price * MAX_ENTRIES] ?? 0;
      if (length > 0 && list.slots[length - 1] === slot && list.prices[length - 1] === price) continue;
      list.slots[length] = slot;
      list.prices[length++] = price;
    }
    return { slots: list.slots.slice(0, length), prices: list.prices.slice(0, length) };
  }

  /** Valid until the index next changes. */
  of(categoryId?: string): PriceList {
    const category = categoryNumber(this.index, categoryId);
    const list = this.lists.get(category) ?? this.sort(categoryId);
    this.lists.set(category, list);
    return list;
  }

  forget(): void {
    if (this.lists.size > 0) this.lists.clear();
  }
}
