/** A listing without words reads lists that are sorted already, so a page costs little more in a larger catalogue. */

import type { ProductQuery } from '@haat/shared-contracts/schemas/list';
import type { Position } from '../http/lists';
import { hasFilters, Sieve } from './filters';
import type { Ranked } from './first-in-order';
import type { ProductIndex } from './index/product-index';
import { SORTS, type Listing } from './stored-list';

export function browse(
  index: ProductIndex,
  query: ProductQuery,
  categoryId?: string,
): Listing & { isEmpty: boolean } {
  const { column, direction } = SORTS[query.sort];
  const sorted = index.sorted[column ?? 'seq'];
  const sieve = new Sieve(index, query);
  const byPrice = index.sorted.price_paise;
  const inPriceRange = (): Int32Array => {
    const list = byPrice.of(categoryId);
    const [from, to] = [sieve.leastPaise, sieve.mostPaise + 1].map((paise) =>
      byPrice.placeOf(list, paise, 0),
    );
    return list.subarray(from, to);
  };

  function rows(after: Position | null, limit: number): Ranked[] {
    const list = sorted === byPrice ? inPriceRange() : sorted.of(categoryId);
    const step = direction === 'asc' ? 1 : -1;
    const beyond =
      after && sorted.placeOf(list, column ? after.value : after.seq, after.seq + Number(step > 0));
    const page: Ranked[] = [];
    let at = step > 0 ? (beyond ?? 0) : (beyond ?? list.length) - 1;
    for (; at >= 0 && at < list.length && page.length < limit; at += step) {
      const slot = list[at] ?? 0;
      if (!sieve.admits(slot)) continue;
      page.push({
        value: column ? sorted.column.at(slot) : 0,
        seq: index.seq.at(slot),
        id: index.idOf(slot),
      });
    }
    return page;
  }

  function count(): number {
    if (!hasFilters(query)) return sorted.of(categoryId).length;
    const slots = inPriceRange();
    return hasFilters({ ...query, minPrice: undefined, maxPrice: undefined })
      ? sieve.count(slots)
      : slots.length;
  }

  return {
    isEmpty: sorted.of(categoryId).length === 0,
    count: () => Promise.resolve(count()),
    rows: (after, limit) => Promise.resolve(rows(after, limit)),
  };
}
