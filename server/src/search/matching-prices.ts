import type { ProductFilters } from '@haat/shared-contracts/search';
import type { Position } from '../http/lists';
import { filterValues, Sieve } from './filters';
import type { Ranked } from './first-in-order';
import type { ProductIndex } from './index/product-index';
import type { PriceList } from './index/sorted-prices';
import { placeAfter } from './index/sorted-slots';

interface Entries {
  /** Places in the price list, in its order. */
  places: Int32Array;
  /** For each entry but a product's first, two numbers: the product's previous price, and this one. */
  repeats: Int32Array;
}

function matchingEntries(index: ProductIndex, { slots, prices }: PriceList, sieve: Sieve): Entries {
  const places = new Int32Array(slots.length);
  const repeats: number[] = [];
  const previousPrices = new Int32Array(index.size);
  let count = 0;
  for (let place = 0; place < slots.length; place++) {
    const slot = slots[place] ?? 0;
    const price = prices[place] ?? 0;
    if (sieve.failures(slot) !== 0 || sieve.priceOf(slot, price, price) === 0) continue;
    places[count++] = place;
    const previous = previousPrices[slot];
    if (previous) repeats.push(previous, price);
    previousPrices[slot] = price;
  }
  return { places: places.slice(0, count), repeats: Int32Array.from(repeats) };
}

/** The prices of the variants that pass the filters. Every range of prices is a slice of one remembered list. */
export class MatchingPrices {
  private readonly list: PriceList;
  private readonly entries: Entries;
  private readonly sieve: Sieve;

  constructor(
    private readonly index: ProductIndex,
    filters: ProductFilters,
    categoryId?: string,
  ) {
    this.sieve = new Sieve(index, filters);
    this.list = index.sortedPrices.of(categoryId);
    this.entries = index.remember(
      ['at any price', filterValues({ ...filters, minPrice: undefined, maxPrice: undefined }), categoryId],
      () => matchingEntries(index, this.list, this.sieve),
      ({ places, repeats }) => places.byteLength + repeats.byteLength,
    );
  }

  /** How many entries come before this price and `seq`. */
  private countBefore(price: number, seq = 0): number {
    const { slots, prices } = this.list;
    return placeAfter(
      this.entries.places,
      (place) => ((prices[place] ?? 0) - price || this.index.seq.at(slots[place] ?? 0) - seq) < 0,
    );
  }

  /** A product with several prices in the range counts once. */
  countProducts(): number {
    const { leastPaise, mostPaise } = this.sieve;
    const { repeats } = this.entries;
    let count = this.countBefore(mostPaise + 1) - this.countBefore(leastPaise);
    for (let at = 0; at < repeats.length; at += 2) {
      if ((repeats[at] ?? 0) >= leastPaise && (repeats[at + 1] ?? 0) <= mostPaise) count--;
    }
    return count;
  }

  /** Each product stands at the price that its card shows. */
  rows(direction: 'asc' | 'desc', after: Position | null, limit: number): Ranked[] {
    const { index, list, sieve } = this;
    let start = this.countBefore(sieve.leastPaise);
    let end = this.countBefore(sieve.mostPaise + 1);
    if (after && direction === 'asc') start = Math.max(start, this.countBefore(after.value, after.seq + 1));
    if (after && direction === 'desc') end = Math.min(end, this.countBefore(after.value, after.seq));

    const page: Ranked[] = [];
    for (let seen = 0; seen < end - start && page.length < limit; seen++) {
      const place = this.entries.places[direction === 'asc' ? start + seen : end - 1 - seen] ?? 0;
      const slot = list.slots[place] ?? 0;
      const value = sieve.priceOf(slot);
      if (value === list.prices[place]) page.push({ value, seq: index.seq.at(slot), id: index.idOf(slot) });
    }
    return page;
  }
}
