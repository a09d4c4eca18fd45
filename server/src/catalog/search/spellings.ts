import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { Variant } from '@haat/shared-contracts/catalog/product';
import type { NamedColumn } from './index/product-columns';
import type { ProductIndex } from './index/product-index';

/** How to show each filter key: by its commonest spelling among the products on sale. */
export interface Spellings {
  brands: Map<string, string>;
  origins: Map<string, string>;
  optionNames: Map<string, string>;
  optionValues: Map<string, string>;
}

/** Of two spellings that are equally common, `Red` is shown rather than `RED` or `red`. */
function isMixedCase(text: string): boolean {
  return text !== text.toLowerCase() && text !== text.toUpperCase();
}

function commonest(uses: [spelling: string, count: number][]): Map<string, string> {
  const totals = new Map<string, number>();
  for (const [spelling, count] of uses) totals.set(spelling, (totals.get(spelling) ?? 0) + count);
  const bestLast = [...totals]
    .filter(([, count]) => count > 0)
    .sort(
      ([a, countOfA], [b, countOfB]) =>
        countOfA - countOfB || Number(isMixedCase(a)) - Number(isMixedCase(b)) || (a < b ? 1 : -1),
    );
  return new Map(bestLast.map(([spelling]) => [filterKey(spelling), spelling]));
}

function ofColumn({ names, numbers }: NamedColumn, slots: Int32Array): Map<string, string> {
  const counts = new Int32Array(names.all.length);
  for (const slot of slots) counts[numbers.at(slot)] = (counts[numbers.at(slot)] ?? 0) + 1;
  return commonest(names.all.map((spelling, number) => [spelling, counts[number] ?? 0]));
}

function countSpellings(index: ProductIndex): Spellings {
  const slots = index.sorted.seq.of();
  const { runs, combinationNames } = index.variants;
  const counts = new Int32Array(combinationNames.all.length);
  for (const slot of slots) {
    for (let place = runs.start.at(slot); place < runs.end.at(slot); place++) {
      const combination = runs.values.at(place) >> 1;
      counts[combination] = (counts[combination] ?? 0) + 1;
    }
  }
  const options = combinationNames.all.flatMap((json, combination) =>
    Object.entries(JSON.parse(json) as Variant['options']).map(([name, value]) => ({
      name,
      value,
      count: counts[combination] ?? 0,
    })),
  );
  return {
    brands: ofColumn(index.brandSpelling, slots),
    origins: ofColumn(index.originSpelling, slots),
    optionNames: commonest(options.map(({ name, count }) => [name, count])),
    optionValues: commonest(options.map(({ value, count }) => [value, count])),
  };
}

export function spellingsOf(index: ProductIndex): Spellings {
  return index.remember(
    ['spellings'],
    () => countSpellings(index),
    ({ brands, origins, optionValues }) => 50 * (brands.size + origins.size + optionValues.size),
  );
}
