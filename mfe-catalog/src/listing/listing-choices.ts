/** What the shopper has asked a listing for. It lives in the URL, under the names that the API uses. */

import { PRODUCT_SORTS, type ProductSort } from '@haat/shared-contracts/api';
import type { Category } from '@haat/shared-contracts/entities';
import { LIMITS } from '@haat/shared-contracts/limits';

export interface Filters {
  /** The checked sub-categories' ids, or null when all are checked. */
  subCategories: string[] | null;
  sort: ProductSort;
}

export interface ListingChoices extends Filters {
  query: string;
}

export const NO_FILTERS: Filters = { subCategories: null, sort: 'newest' };

export const SORT_LABELS: Record<ProductSort, string> = {
  newest: 'Newest',
  'price-asc': 'Price: Low to High',
  'price-desc': 'Price: High to Low',
  popular: 'Most Sold',
};

/** The category's own ids among these, in its order, so that equal choices make equal URLs and cache keys. */
export function narrowTo(category: Category, ids: string[]): Filters['subCategories'] {
  const known = category.subCategories.map(({ _id }) => _id).filter((id) => ids.includes(id));
  return known.length === category.subCategories.length ? null : known;
}

/** Any URL gives choices that the API takes. A search overrides the sub-category filter. */
export function readChoices(params: URLSearchParams, category: Category): ListingChoices {
  const query = (params.get('q') ?? '').slice(0, LIMITS.searchLength).trim();
  const ids = params.get('subCategories')?.split(',');
  return {
    query,
    subCategories: ids && !query ? narrowTo(category, ids) : null,
    sort: PRODUCT_SORTS.find((sort) => sort === params.get('sort')) ?? NO_FILTERS.sort,
  };
}

/** Defaults are left out. */
export function toParams({ query, subCategories, sort }: ListingChoices): Record<string, string> {
  return {
    ...(query && { q: query }),
    ...(subCategories && { subCategories: subCategories.join(',') }),
    ...(sort !== NO_FILTERS.sort && { sort }),
  };
}
