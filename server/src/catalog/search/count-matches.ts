import { FAILS, UNMET, type ProductFilter } from './filters';
import type { NamedColumn } from './index/product-columns';
import type { ProductIndex } from './index/product-index';

/** Each array is indexed by the value's number in the index. */
export interface Counts {
  total: number;
  inStock: number;
  leastPaise: number;
  mostPaise: number;
  subCategories: Int32Array;
  brands: Int32Array;
  origins: Int32Array;
  choices: Int32Array;
  tagLists: Int32Array;
  /** By the whole stars of the average. */
  ratings: Int32Array;
}

function zeros({ names }: NamedColumn): Int32Array {
  return new Int32Array(names.all.length);
}

function addOne(counts: Int32Array, number: number): void {
  counts[number] = (counts[number] ?? 0) + 1;
}

/**
 * Returns a function that adds a product's variants to the counts of choices and stock, and to the range of prices.
 * That function returns whether one variant meets all the filters.
 */
function variantCounter(
  { variants }: ProductIndex,
  filter: ProductFilter,
  counts: Counts,
): (slot: number) => boolean {
  const { runs, prices, choices, combinations } = variants;
  const { none, several } = UNMET;
  const lastCounted = new Int32Array(choices.length).fill(-1);
  return (slot) => {
    let hasVariant = false;
    let inStock = 0;
    for (let place = runs.start.at(slot), end = runs.end.at(slot); place < end; place++) {
      const variant = runs.values.at(place);
      const unmet = filter.unmetOption(variant >> 1);
      if (unmet === several || (filter.needsStock && !(variant & 1))) continue;
      const price = prices.values.at(place);
      if (unmet === none) {
        if (counts.mostPaise === 0 || price < counts.leastPaise) counts.leastPaise = price;
        if (price > counts.mostPaise) counts.mostPaise = price;
      }
      if (price < filter.leastPaise || price > filter.mostPaise) continue;
      if (unmet === none) {
        hasVariant = true;
        inStock |= variant & 1;
      }
      for (const choice of combinations[variant >> 1] ?? []) {
        if (lastCounted[choice] === slot) continue;
        if (unmet !== none && choices[choice]?.name !== filter.optionNames[unmet]) continue;
        lastCounted[choice] = slot;
        addOne(counts.choices, choice);
      }
    }
    counts.inStock += inStock;
    return hasVariant;
  };
}

/** Counts in one pass. A product that fails only one filter still counts towards that filter's values. */
export function countMatches(index: ProductIndex, slots: Int32Array, filter: ProductFilter): Counts {
  const counts: Counts = {
    total: 0,
    inStock: 0,
    leastPaise: 0,
    mostPaise: 0,
    subCategories: zeros(index.subCategory),
    brands: zeros(index.brand),
    origins: zeros(index.origin),
    choices: new Int32Array(index.variants.choices.length),
    tagLists: zeros(index.tags),
    ratings: new Int32Array(6),
  };
  const { subCategory, brand, origin, rating, tag } = FAILS;
  const countVariants = variantCounter(index, filter, counts);
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at] ?? 0;
    const failures = filter.failures(slot);
    const hasVariant = failures === 0 ? countVariants(slot) : filter.priceOf(slot) > 0;
    if (!hasVariant) continue;
    if (failures === 0) counts.total++;
    if (!(failures & ~subCategory)) addOne(counts.subCategories, index.subCategory.numbers.at(slot));
    if (!(failures & ~brand)) addOne(counts.brands, index.brand.numbers.at(slot));
    if (!(failures & ~origin)) addOne(counts.origins, index.origin.numbers.at(slot));
    if (!(failures & ~tag)) addOne(counts.tagLists, index.tags.numbers.at(slot));
    if (!(failures & ~rating)) addOne(counts.ratings, Math.floor(index.rating.at(slot) / 10));
  }
  return counts;
}
