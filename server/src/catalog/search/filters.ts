import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { ProductFilters } from '@haat/shared-contracts/search/facets';
import type { NamedColumn } from './index/product-columns';
import type { ProductIndex } from './index/product-index';
import type { Choice } from './index/variant-index';
import { TagFilter } from './tag-filter';

/** The bits of `ProductFilter.failures`. */
export const FAILS = { subCategory: 1, brand: 2, origin: 4, rating: 8, tag: 16 };

/** What `ProductFilter.unmetOption` returns when it does not name one option. */
export const UNMET = { none: -1, several: -2 };
const NOT_YET_KNOWN = -3;

export function idsIn(list: string): string[] {
  return list ? list.split(',') : [];
}

/** The filters as plain data, for a cache key. */
export function filterValues(filters: ProductFilters): unknown[] {
  const { subCategories, brand, origin, option, tag, minPrice, maxPrice, minRating, inStock } = filters;
  return [subCategories, brand, origin, option, tag, minPrice, maxPrice, minRating, inStock || undefined];
}

export function hasFilters(filters: ProductFilters): boolean {
  return filterValues(filters).some((value) => value !== undefined);
}

function allowed({ names }: NamedColumn, chosen: string[] | undefined): Uint8Array | undefined {
  if (!chosen) return undefined;
  const marks = new Uint8Array(names.all.length);
  for (const number of chosen.flatMap((name) => names.find(name) ?? [])) marks[number] = 1;
  return marks;
}

/** The name and the value as they were written, split at the first colon. */
export function splitOption(option: string): Choice {
  const colon = option.indexOf(':');
  return { name: option.slice(0, colon), value: option.slice(colon + 1) };
}

/** As filter keys. A name or a value may hold a colon itself, so a known choice is looked up whole. */
function choiceOf({ variants }: ProductIndex, option: string): Choice {
  const key = filterKey(option);
  return variants.choices[variants.choiceNames.find(key) ?? -1] ?? splitOption(key);
}

/** Tests products against a request's filters. */
export class ProductFilter {
  readonly choices: Choice[];
  /** The names of the options that are filtered by. */
  readonly optionNames: string[];
  readonly tags: TagFilter;
  readonly needsStock: boolean;
  readonly leastPaise: number;
  readonly mostPaise: number;
  private readonly subCategories: Uint8Array | undefined;
  private readonly brands: Uint8Array | undefined;
  private readonly origins: Uint8Array | undefined;
  private readonly leastTenths: number;
  private readonly unmet: Int8Array;

  constructor(
    private readonly index: ProductIndex,
    filters: ProductFilters,
  ) {
    const { subCategories, brand, origin, option = [], minPrice = 0, maxPrice = Infinity, inStock } = filters;
    this.tags = new TagFilter(index.tags, filters.tag ?? []);
    this.leastTenths = 10 * (filters.minRating ?? 0);
    this.subCategories = allowed(
      index.subCategory,
      subCategories === undefined ? undefined : idsIn(subCategories),
    );
    this.brands = allowed(index.brand, brand?.map(filterKey));
    this.origins = allowed(index.origin, origin?.map(filterKey));
    this.leastPaise = Math.round(minPrice * 100);
    this.mostPaise = Math.round(maxPrice * 100);
    this.needsStock = inStock === true;
    this.choices = option.map((each) => choiceOf(index, each));
    this.optionNames = [...new Set(this.choices.map(({ name }) => name))];
    this.unmet = new Int8Array(index.variants.combinations.length).fill(NOT_YET_KNOWN);
  }

  /** Which product-level filters it fails, as bits of `FAILS`. */
  failures(slot: number): number {
    const { index, subCategories, brands, origins, leastTenths } = this;
    return (
      (subCategories && !subCategories[index.subCategory.numbers.at(slot)] ? FAILS.subCategory : 0) |
      (brands && !brands[index.brand.numbers.at(slot)] ? FAILS.brand : 0) |
      (origins && !origins[index.origin.numbers.at(slot)] ? FAILS.origin : 0) |
      (leastTenths > 0 && index.rating.at(slot) < leastTenths ? FAILS.rating : 0) |
      (this.tags.fails(slot) ? FAILS.tag : 0)
    );
  }

  private findUnmet(combination: number): number {
    const { choices, combinations } = this.index.variants;
    const met = this.choices.filter((chosen) =>
      combinations[combination]?.some((own) => choices[own] === chosen),
    );
    const [unmet, another] = this.optionNames.filter((name) => !met.some((choice) => choice.name === name));
    if (unmet === undefined) return UNMET.none;
    return another === undefined ? this.optionNames.indexOf(unmet) : UNMET.several;
  }

  /** The place in `optionNames` of the one option for which the combination has none of the chosen values. */
  unmetOption(combination: number): number {
    const known = this.unmet[combination] ?? NOT_YET_KNOWN;
    return known === NOT_YET_KNOWN ? (this.unmet[combination] = this.findUnmet(combination)) : known;
  }

  /** Whether a variant, as the index stores it, has the options and the stock. */
  fits(variant: number): boolean {
    return (!this.needsStock || (variant & 1) === 1) && this.unmetOption(variant >> 1) === UNMET.none;
  }

  /**
   * The price that the product's card shows: the lowest among the variants that have the options, the stock and a price
   * in the range, with those in stock first. It is 0 if there is no such variant.
   */
  priceOf(slot: number, leastPaise = this.leastPaise, mostPaise = this.mostPaise): number {
    const { runs, prices } = this.index.variants;
    let inStock = 0;
    let soldOut = 0;
    for (let place = runs.start.at(slot), end = runs.end.at(slot); place < end; place++) {
      const price = prices.values.at(place);
      const variant = runs.values.at(place);
      if (price < leastPaise || price > mostPaise || !this.fits(variant)) continue;
      if (variant & 1) inStock = Math.min(inStock || price, price);
      else soldOut = Math.min(soldOut || price, price);
    }
    return inStock || soldOut;
  }

  admits(slot: number): boolean {
    return this.failures(slot) === 0 && this.priceOf(slot) > 0;
  }
}
