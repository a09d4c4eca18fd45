/** What the shopper has asked a listing for. It lives in the URL, under the names that the API uses. */

import { PRODUCT_SORTS, type ProductSort } from '@haat/shared-contracts/api/protocol';
import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { Category } from '@haat/shared-contracts/catalog/product';
import { LIMITS } from '@haat/shared-contracts/limits';
import type { ProductFilters } from '@haat/shared-contracts/search/facets';
import { readNumber } from '@haat/shared-contracts/text/typed-number';
import { toSearchParams } from './to-search-params';

export interface Filters {
  /** The checked sub-categories' ids, or null when all are checked. */
  subCategories: string[] | null;
  brand: string[];
  origin: string[];
  /** Such as `Size:M`. */
  option: string[];
  /** Such as `Fabric:Cotton`. */
  tag: string[];
  minPrice: number | null;
  maxPrice: number | null;
  minRating: number | null;
  inStock: boolean;
}

export interface ListingChoices extends Filters {
  query: string;
  /** Null means `defaultSort`. */
  sort: ProductSort | null;
}

export const NO_FILTERS: Filters = {
  subCategories: null,
  brand: [],
  origin: [],
  option: [],
  tag: [],
  minPrice: null,
  maxPrice: null,
  minRating: null,
  inStock: false,
};

export const SORT_LABELS: Record<ProductSort, string> = {
  relevance: 'Best Match',
  newest: 'Newest',
  'price-asc': 'Price: Low to High',
  'price-desc': 'Price: High to Low',
  popular: 'Most Sold',
  rating: 'Top Rated',
};

export function defaultSort(query: string): ProductSort {
  return query ? 'relevance' : 'newest';
}

/** Keeps the ids that are in the category, in its order, so that equal choices give equal URLs and cache keys. */
export function narrowTo(category: Category, ids: string[]): Filters['subCategories'] {
  const known = category.subCategories.map(({ _id }) => _id).filter((id) => ids.includes(id));
  return known.length === category.subCategories.length ? null : known;
}

/** Reads an amount such as ₹1,299.50. Anything else is null. */
export function readRupees(text: string | null): number | null {
  const rupees = readNumber(text ?? '') ?? null;
  return /^\d{1,9}(\.\d{1,2})?$/.test(String(rupees)) ? rupees : null;
}

function readValues(values: string[], maxLength: number): string[] {
  const usable = values.filter((value) => value.trim() && value.length <= maxLength);
  return [...new Map(usable.map((value) => [filterKey(value), value])).values()]
    .sort()
    .slice(0, LIMITS.filterValues);
}

function readSubCategories(
  list: string | null,
  query: string,
  category?: Category,
): Filters['subCategories'] {
  const ids = list?.split(',').filter((id) => /^[0-9a-f]{24}$/.test(id));
  if (!category) return ids?.length ? [...new Set(ids)].sort() : null;
  return ids && !query ? narrowTo(category, ids) : null;
}

/** Drops whatever the API would refuse. In a category, a search overrides the sub-category filter. */
export function readChoices(params: URLSearchParams, category?: Category): ListingChoices {
  const query = (params.get('q') ?? '').slice(0, LIMITS.searchLength).trim();
  const sort = PRODUCT_SORTS.find((each) => each === params.get('sort') && each !== 'relevance');
  const options = params.getAll('option').filter((option) => /.:./s.test(option));
  const minPrice = readRupees(params.get('minPrice'));
  const maxPrice = readRupees(params.get('maxPrice'));
  return {
    query,
    sort: sort && sort !== defaultSort(query) ? sort : null,
    subCategories: readSubCategories(params.get('subCategories'), query, category),
    brand: readValues(params.getAll('brand'), LIMITS.brandLength),
    origin: readValues(params.getAll('origin'), LIMITS.detailLength),
    option: readValues(options, 2 * LIMITS.optionLength + 1),
    tag: readValues(params.getAll('tag'), LIMITS.tagLength),
    minPrice,
    maxPrice: maxPrice !== null && maxPrice >= (minPrice ?? 0) ? maxPrice : null,
    minRating: [1, 2, 3, 4, 5].find((stars) => String(stars) === params.get('minRating')) ?? null,
    inStock: params.get('inStock') === 'true',
  };
}

/** The filters in use, as the API takes them. */
function filterParams(filters: Filters): ProductFilters {
  const { subCategories, brand, origin, option, tag, minPrice, maxPrice, minRating, inStock } = filters;
  return {
    ...(subCategories && { subCategories: subCategories.join(',') }),
    ...(brand.length > 0 && { brand }),
    ...(origin.length > 0 && { origin }),
    ...(option.length > 0 && { option }),
    ...(tag.length > 0 && { tag }),
    ...(minPrice !== null && { minPrice }),
    ...(maxPrice !== null && { maxPrice }),
    ...(minRating !== null && { minRating }),
    ...(inStock && { inStock }),
  };
}

export function isFiltered(filters: Filters): boolean {
  return Object.keys(filterParams(filters)).length > 0;
}

/** The search and the filters, which a list and its facet counts share. */
export function matchParams(choices: ListingChoices): ProductFilters {
  return { ...(choices.query && { q: choices.query }), ...filterParams(choices) };
}

/** For the URL. Defaults are left out. */
export function toParams(choices: ListingChoices): URLSearchParams {
  const { sort } = choices;
  return toSearchParams({ ...matchParams(choices), ...(sort && { sort }) });
}
