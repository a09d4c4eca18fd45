import type { FacetsQuery } from '@haat/shared-contracts/api/list';
import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import { toRupees } from '@haat/shared-contracts/money';
import type { Facets, FacetValue } from '@haat/shared-contracts/search/facets';
import { groupBy } from '../../platform/database/rows';
import { countMatches } from './count-matches';
import { filterValues, idsIn, ProductFilter, splitOption } from './filters';
import { findProducts, withQueryPrice } from './find-products';
import type { NamedColumn } from './index/product-columns';
import type { ProductIndex } from './index/product-index';
import { spellingsOf } from './spellings';
import { tagFacets } from './tag-facets';

/** The values with the most products are sent, plus those that were chosen. */
const MAX_SENT = { values: 50, brands: 1_000, subCategories: 500, options: 10 };
const SIZES = 'xxxs 3xs xxs 2xs xs s small m medium l large xl xxl 2xl xxxl 3xl 4xl 5xl 6xl'.split(' ');
const collator = new Intl.Collator('en', { numeric: true });

function commonestFirst(a: FacetValue, b: FacetValue): number {
  return b.count - a.count || (a.value < b.value ? -1 : 1);
}

function smallestFirst(a: FacetValue, b: FacetValue): number {
  const rank = ({ value }: FacetValue): number => SIZES.indexOf(value) + 1 || SIZES.length + 1;
  return rank(a) - rank(b) || collator.compare(a.value, b.value);
}

function shortlist(counted: FacetValue[], chosen: string[], most: number): FacetValue[] {
  const listed = counted
    .sort(commonestFirst)
    .filter(({ value }, rank) => rank < most || chosen.includes(value));
  const absent = [...new Set(chosen)].filter((value) => !listed.some((each) => each.value === value));
  return [...listed, ...absent.map((value) => ({ value, count: 0 }))];
}

function valuesOf({ names }: NamedColumn, counts: Int32Array): FacetValue[] {
  return names.all
    .map((value, number) => ({ value, count: counts[number] ?? 0 }))
    .filter(({ value, count }) => count > 0 && value !== '');
}

/** Turns a filter key into the shop's spelling. A chosen value that the shop lacks stays as it was asked for. */
function spellingLookup(spellings: Map<string, string>, chosen: string[]): (key: string) => string {
  return (key) => spellings.get(key) ?? chosen.find((each) => filterKey(each) === key) ?? key;
}

function respell(values: FacetValue[], spell: (key: string) => string): FacetValue[] {
  return values.map(({ value, count }) => ({ value: spell(value), count }));
}

function optionFacets(
  { variants }: ProductIndex,
  counts: Int32Array,
  filter: ProductFilter,
): Facets['options'] {
  const counted = variants.choices.flatMap((choice, number) => {
    const count = counts[number] ?? 0;
    return count > 0 ? { ...choice, count } : [];
  });
  const byName = groupBy(counted, ({ name }) => name);
  const names = [...byName].map(([value, own]) => ({
    value,
    count: own.reduce((sum, { count }) => sum + count, 0),
  }));
  return shortlist(names, filter.optionNames, MAX_SENT.options)
    .map(({ value: name }) => {
      const values = (byName.get(name) ?? []).map(({ value, count }) => ({ value, count }));
      const chosen = filter.choices.filter((choice) => choice.name === name).map(({ value }) => value);
      return { name, values: shortlist(values, chosen, MAX_SENT.values).sort(smallestFirst) };
    })
    .sort((a, b) => collator.compare(a.name, b.name));
}

function ratingFacets(byStars: Int32Array): FacetValue[] {
  return [5, 4, 3, 2, 1]
    .map((stars) => ({
      value: String(stars),
      count: byStars.subarray(stars).reduce((sum, each) => sum + each),
    }))
    .filter(({ count }) => count > 0);
}

function countFacets(index: ProductIndex, query: FacetsQuery): Facets {
  const { brand = [], origin = [], option = [] } = query;
  const found = findProducts(index, query, query.category || undefined);
  const filter = new ProductFilter(index, withQueryPrice(query, found));
  const counts = countMatches(index, found.slots, filter);
  const subCategories = valuesOf(index.subCategory, counts.subCategories);
  const brands = shortlist(valuesOf(index.brand, counts.brands), brand.map(filterKey), MAX_SENT.brands);
  const origins = shortlist(valuesOf(index.origin, counts.origins), origin.map(filterKey), MAX_SENT.values);
  const spellings = spellingsOf(index);
  const chosen = option.map(splitOption);
  const spellName = spellingLookup(
    spellings.optionNames,
    chosen.map(({ name }) => name),
  );
  const spellValue = spellingLookup(
    spellings.optionValues,
    chosen.map(({ value }) => value),
  );
  return {
    total: counts.total,
    subCategories: shortlist(subCategories, idsIn(query.subCategories ?? ''), MAX_SENT.subCategories),
    brands: respell(brands, spellingLookup(spellings.brands, brand)),
    origins: respell(origins, spellingLookup(spellings.origins, origin)),
    options: optionFacets(index, counts.choices, filter).map(({ name, values }) => ({
      name: spellName(name),
      values: respell(values, spellValue),
    })),
    tags: tagFacets(index.tags, counts.tagLists, filter.tags),
    price:
      counts.mostPaise > 0 ? { min: toRupees(counts.leastPaise), max: toRupees(counts.mostPaise) } : null,
    inStock: counts.inStock,
    ratings: ratingFacets(counts.ratings),
  };
}

export function facetsOf(index: ProductIndex, query: FacetsQuery): Facets {
  return index.remember(
    ['facets', query.category, query.q, query.typos !== false, filterValues(query)],
    () => countFacets(index, query),
    ({ subCategories, brands, origins, options, tags }) =>
      50 *
      [subCategories, brands, origins, ...[...options, ...tags].map(({ values }) => values)].flat().length,
  );
}
