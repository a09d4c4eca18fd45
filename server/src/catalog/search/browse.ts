/** A listing with no search words. It reads pre-sorted lists, so its cost hardly grows with the catalogue. */

import type { ProductQuery } from '@haat/shared-contracts/api/list';
import type { Position } from '../../platform/http/lists';
import { hasFilters, ProductFilter } from './filters';
import type { Ranked } from './first-in-order';
import type { ProductIndex } from './index/product-index';
import { MatchingPrices } from './matching-prices';
import { SORTS, type Listing } from './stored-list';

export function browse(
  index: ProductIndex,
  query: ProductQuery,
  categoryId?: string,
): Listing & { isEmpty: boolean } {
  const { column, direction } = SORTS[query.sort];
  const { length } = index.sorted.seq.of(categoryId);
  const byPrice = (): MatchingPrices => new MatchingPrices(index, query, categoryId);

  function rows(after: Position | null, limit: number): Ranked[] {
    if (column === 'price_paise') return byPrice().rows(direction, after, limit);
    const sorted = index.sorted[column ?? 'seq'];
    const list = sorted.of(categoryId);
    const filter = new ProductFilter(index, query);
    // The other sorts all run from the highest value down.
    const end = after ? sorted.placeOf(list, column ? after.value : after.seq, after.seq) : list.length;
    const page: Ranked[] = [];
    for (let at = end - 1; at >= 0 && page.length < limit; at--) {
      const slot = list[at] ?? 0;
      if (!filter.admits(slot)) continue;
      page.push({
        value: column ? sorted.column.at(slot) : 0,
        seq: index.seq.at(slot),
        id: index.idOf(slot),
      });
    }
    return page;
  }

  return {
    isEmpty: length === 0,
    count: () => Promise.resolve(hasFilters(query) ? byPrice().countProducts() : length),
    rows: (after, limit) => Promise.resolve(rows(after, limit)),
  };
}
