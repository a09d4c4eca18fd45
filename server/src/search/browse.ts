/** A listing without words reads lists that are sorted already, so a page costs little more in a larger catalogue. */

import type { ProductQuery } from '@haat/shared-contracts/schemas/list';
import type { Position } from '../http/lists';
import { filterValues, hasFilters, Sieve } from './filters';
import type { Ranked } from './first-in-order';
import type { ProductIndex } from './index/product-index';
import { SORTS, type Listing } from './stored-list';

/** The products that pass every filter but the price's, cheapest first. Any range of prices is a slice of them. */
function atAnyPrice(index: ProductIndex, query: ProductQuery, categoryId?: string): Int32Array {
  const all = index.sorted.price_paise.of(categoryId);
  const filters = { ...query, minPrice: undefined, maxPrice: undefined };
  if (!hasFilters(filters)) return all;
  return index.remember(
    ['at any price', filterValues(filters), categoryId],
    () => {
      const sieve = new Sieve(index, filters);
      return all.filter((slot) => sieve.admits(slot));
    },
    ({ byteLength }) => byteLength,
  );
}

export function browse(
  index: ProductIndex,
  query: ProductQuery,
  categoryId?: string,
): Listing & { isEmpty: boolean } {
  const { column, direction } = SORTS[query.sort];
  const sorted = index.sorted[column ?? 'seq'];
  const byPrice = index.sorted.price_paise;
  const sieve = new Sieve(index, query);

  function matching(): Int32Array {
    const list = atAnyPrice(index, query, categoryId);
    return list.subarray(
      byPrice.placeOf(list, sieve.leastPaise, 0),
      byPrice.placeOf(list, sieve.mostPaise + 1, 0),
    );
  }

  function rows(after: Position | null, limit: number): Ranked[] {
    const list = sorted === byPrice ? matching() : sorted.of(categoryId);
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

  return {
    isEmpty: sorted.of(categoryId).length === 0,
    count: () => Promise.resolve((hasFilters(query) ? matching() : sorted.of(categoryId)).length),
    rows: (after, limit) => Promise.resolve(rows(after, limit)),
  };
}
