import type { ProductQuery } from '@haat/shared-contracts/api/list';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { QueryReading } from '@haat/shared-contracts/search/query-reading';
import type { List } from '../../platform/http/lists';
import type { Runtime } from '../../platform/runtime/runtime';
import { requireCategory } from '../categories/categories';
import { isOnSale, productsOf } from '../products/products';
import { browse } from './browse';
import { hasFilters, idsIn, ProductFilter } from './filters';
import { findProducts, withQueryPrice } from './find-products';
import { firstInOrder, relevanceOf, type Ordering, type Ranked } from './first-in-order';
import type { ProductIndex } from './index/product-index';
import { currentCatalogue } from './live-catalogue';
import type { Matches } from './match-words';
import { needsIndex, SORTS, storedListing, type Listing } from './stored-list';

export interface ProductList extends List<Ranked, Product> {
  reading?: QueryReading;
}

function orderingOf(index: ProductIndex, query: ProductQuery, { scores }: Matches): Ordering {
  const { column, direction } = SORTS[query.sort];
  if (query.sort === 'relevance' && query.q) {
    return { direction, valueOf: (slot, at) => relevanceOf(index, slot, scores?.[at] ?? 0) };
  }
  if (column === 'price_paise') {
    const filter = new ProductFilter(index, query);
    return { direction, valueOf: (slot) => filter.priceOf(slot) };
  }
  const values = column && index.sorted[column].column;
  return { direction, valueOf: (slot) => (values ? values.at(slot) : 0) };
}

/** Undefined where every product passes. */
function filterOf(index: ProductIndex, query: ProductQuery): Ordering['admits'] {
  if (query.ids === undefined && !hasFilters(query)) return undefined;
  const filter = new ProductFilter(index, query);
  const ids = query.ids === undefined ? undefined : new Set(idsIn(query.ids));
  return (slot) => filter.admits(slot) && (ids?.has(index.idOf(slot)) ?? true);
}

function indexedListing(
  index: ProductIndex,
  query: ProductQuery,
  categoryId?: string,
): Listing & { isEmpty: boolean; reading?: QueryReading } {
  if (!query.q && query.ids === undefined) return browse(index, query, categoryId);
  const found = findProducts(index, query, categoryId);
  const { slots, reading } = found;
  const priced = withQueryPrice(query, found);
  const admits = filterOf(index, priced);
  const ordering = { ...orderingOf(index, priced, found), admits };
  return {
    isEmpty: slots.length === 0,
    reading,
    count: () => Promise.resolve((admits ? slots.filter(admits) : slots).length),
    rows: (after, limit) => Promise.resolve(firstInOrder(index, slots, ordering, after, limit)),
  };
}

/** The products on sale that a query asks for. A category that does not exist is a 404. */
export async function productList(
  runtime: Runtime,
  query: ProductQuery,
  categoryId?: string,
): Promise<ProductList> {
  const catalogue = await currentCatalogue(runtime);
  const skipsIndex = !needsIndex(query) && (catalogue.isFarBehind || query.ids !== undefined);
  if (skipsIndex && catalogue.isFarBehind) catalogue.startIndexing();
  const indexed = skipsIndex ? undefined : indexedListing(await catalogue.index(), query, categoryId);
  // A category with products in it exists, so most requests need no lookup.
  if (categoryId && (!indexed || indexed.isEmpty)) await requireCategory(runtime.db, categoryId);
  return {
    ...(indexed ?? storedListing(runtime.db, query, categoryId)),
    order: query.sort,
    sortValue: ({ value }) => value,
    // A full list bypasses the cache, so that it does not evict the popular products.
    present: async (rows) =>
      query.limit
        ? catalogue.products.onSale(rows.map(({ id }) => id))
        : (await productsOf(runtime.db, rows, catalogue.products.saleOf)).filter(isOnSale),
  };
}
