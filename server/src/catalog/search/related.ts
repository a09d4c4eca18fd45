import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { fold } from '../../platform/database/fold';
import { searchText, splitWords } from '../../platform/database/search';
import { findProducts } from './find-products';
import { firstInOrder, scoreThenSales } from './first-in-order';
import type { ProductIndex } from './index/product-index';

const MAX_RELATED = 10;
const IN_STOCK_POINTS = 1_000;

/** Returns a function that scores a product: for being in stock, then for the brand and each shared word of the title. */
function similarityTo(index: ProductIndex, { title, brand }: Product): (slot: number) => number {
  const { dictionary, runs, titleLength } = index.words;
  const shared = new Uint8Array(dictionary.all.length);
  for (const word of splitWords(searchText(title)).flatMap((each) => dictionary.find(fold(each)) ?? [])) {
    shared[word] = 1;
  }
  const ownBrand = index.brand.names.find(filterKey(brand));
  return (slot) => {
    let score =
      index.inStock.at(slot) * IN_STOCK_POINTS + (index.brand.numbers.at(slot) === ownBrand ? 1 : 0);
    const start = runs.start.at(slot);
    for (let use = start; use < start + titleLength.at(slot); use++)
      score += shared[runs.values.at(use)] ?? 0;
    return scoreThenSales(index, slot, score);
  };
}

/** The most similar products of its sub-category, and then, if those are too few, of its category. */
export function relatedIds(index: ProductIndex, product: Product): string[] {
  const category = findProducts(index, {}, product.categoryObj._id);
  const subCategory = index.subCategory.names.find(product.subCategoryObj._id);
  const valueOf = similarityTo(index, product);
  const best = (inSubCategory: boolean): string[] => {
    const slots = index.remember(
      ['related', product.categoryObj._id, subCategory, inSubCategory],
      () =>
        category.slots.filter(
          (slot) => (index.subCategory.numbers.at(slot) === subCategory) === inSubCategory,
        ),
      ({ byteLength }) => byteLength,
    );
    return firstInOrder(index, slots, { valueOf, direction: 'desc' }, null, MAX_RELATED + 1)
      .map(({ id }) => id)
      .filter((id) => id !== product._id);
  };
  const nearest = best(true);
  return (nearest.length < MAX_RELATED ? [...nearest, ...best(false)] : nearest).slice(0, MAX_RELATED);
}
