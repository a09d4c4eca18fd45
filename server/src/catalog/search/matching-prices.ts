import type { ProductFilters } from '@haat/shared-contracts/search/facets';
import type { Position } from '../../platform/http/lists';
import { filterValues, ProductFilter } from './filters';
import type { Ranked } from './first-in-order';
import type { ProductIndex } from './index/product-index';
import type { PriceList } from './index/sorted-prices';
import { placeAfter } from './index/sorted-slots';

const UNKNOWN = 0;
const PASSES = 1;
const FAILS = 2;

/** The prices of the variants that pass the filters. A range of prices is a slice of the category's price list. */
export class MatchingPrices {
  private readonly list: PriceList;
  /** For each entry, whether it passes the filters other than price. Every range of prices shares these. */
  private readonly results: Uint8Array;
  private readonly filter: ProductFilter;

  constructor(
    private readonly index: ProductIndex,
    filters: ProductFilters,
    categoryId?: string,
  ) {
    this.filter = new ProductFilter(index, filters);
    this.list = index.sortedPrices.of(categoryId);
    this.results = index.remember(
      ['at any price', filterValues({ ...filters, minPrice: undefined, maxPrice: undefined }), categoryId],
      () => new Uint8Array(this.list.slots.length),
      ({ byteLength }) => byteLength,
    );
  }

  private passes(place: number): boolean {
    const { list, results, filter } = this;
    if (results[place] === UNKNOWN) {
      const slot = list.slots[place] ?? 0;
      const price = list.prices[place] ?? 0;
      results[place] = filter.failures(slot) === 0 && filter.priceOf(slot, price, price) > 0 ? PASSES : FAILS;
    }
    return results[place] === PASSES;
  }

  /** How many entries come before this price and `seq`. */
  private countBefore(price: number, seq = 0): number {
    const { slots, prices } = this.list;
    return placeAfter(
      slots,
      (slot, place) => ((prices[place] ?? 0) - price || this.index.seq.at(slot) - seq) < 0,
    );
  }

  /** A product with several prices in the range counts once. */
  countProducts(): number {
    const { slots } = this.list;
    const counted = new Uint8Array(this.index.size);
    const end = this.countBefore(this.filter.mostPaise + 1);
    let count = 0;
    for (let place = this.countBefore(this.filter.leastPaise); place < end; place++) {
      const slot = slots[place] ?? 0;
      if (counted[slot] === 1 || !this.passes(place)) continue;
      counted[slot] = 1;
      count++;
    }
    return count;
  }

  /** Each product is sorted by the price that its card shows. */
  rows(direction: 'asc' | 'desc', after: Position | null, limit: number): Ranked[] {
    const { index, list, filter } = this;
    let start = this.countBefore(filter.leastPaise);
    let end = this.countBefore(filter.mostPaise + 1);
    if (after && direction === 'asc') start = Math.max(start, this.countBefore(after.value, after.seq + 1));
    if (after && direction === 'desc') end = Math.min(end, this.countBefore(after.value, after.seq));

    const page: Ranked[] = [];
    for (let seen = 0; seen < end - start && page.length < limit; seen++) {
      const place = direction === 'asc' ? start + seen : end - 1 - seen;
      if (!this.passes(place)) continue;
      const slot = list.slots[place] ?? 0;
      const value = filter.priceOf(slot);
      if (value === list.prices[place]) page.push({ value, seq: index.seq.at(slot), id: index.idOf(slot) });
    }
    return page;
  }
}
