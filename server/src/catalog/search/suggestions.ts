import { displayedPriceOf } from '@haat/shared-contracts/catalog/displayed-price';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { PriceFromQuery } from '@haat/shared-contracts/search/query-reading';
import type { Suggestions } from '@haat/shared-contracts/search/suggestions';
import type { Db } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { ProductFilter } from './filters';
import { findWhileTyping, withQueryPrice, type Found } from './find-products';
import { firstInOrder, relevanceOf } from './first-in-order';
import type { NamedColumn } from './index/product-columns';
import type { ProductIndex } from './index/product-index';
import { WEIGHTS } from './index/product-tokens';
import { lexiconWords } from './language/lexicon';
import { plainText } from './language/words';
import { currentCatalogue } from './live-catalogue';
import { readQuery } from './read-query';
import { spellingsOf } from './spellings';
import { readingsOf } from './terms';
import { scoreDocuments } from './weigh';

const MAX = { completions: 6, subCategories: 3, brands: 3, products: 4 };
const MAX_CANDIDATES = 30;
/** Only the matches within this of the best score say which sub-categories and brands are meant. */
const SCORE_MARGIN = 16;

/** The query with its last word finished, in the commonest ways that find something. */
function completionsOf(index: ProductIndex, query: string): string[] {
  const { tokens } = index;
  const [, before = '', start = ''] = /^(.*?)(\S*)$/.exec(plainText(query).replace(/\s+/g, ' ')) ?? [];
  const terms = readQuery(index, before, { forgiving: false }).map(({ readings }) => readings);
  const context = terms.length > 0 ? scoreDocuments(index, terms) : undefined;
  const fits = (document: number, weight: number): boolean =>
    weight > WEIGHTS.description && context?.[document] !== 0;
  const own = tokens.vocabulary
    .beginningWith(start)
    .map(({ text, key }) => ({ text, key, uses: tokens.uses(key) }))
    .sort((a, b) => b.uses - a.uses || a.text.length - b.text.length)
    .slice(0, MAX_CANDIDATES)
    .map(({ text, key }) => ({ text, key, keys: [key] }));
  const listed = (own.length === 0 ? lexiconWords.beginningWith(start) : [])
    .slice(0, MAX_CANDIDATES)
    .map(({ text, key }) => {
      const readings = readingsOf(index, key);
      return {
        text,
        key,
        keys: readings.flatMap((each) => ('key' in each ? each.key : [])),
      };
    });
  const completions = new Map<string, string>();
  for (const { text, key, keys } of [...own, ...listed]) {
    if (completions.size === MAX.completions) break;
    if (!completions.has(key) && keys.some((each) => tokens.has(each, fits)))
      completions.set(key, before + text);
  }
  return [...completions.values()];
}

/** The values that the best matches have, commonest first. */
function commonestOf({ names, numbers }: NamedColumn, { slots, scores }: Found, minScore: number): string[] {
  const counts = new Int32Array(names.all.length);
  for (let at = 0; at < slots.length; at++) {
    const number = numbers.at(slots[at] ?? 0);
    if ((scores?.[at] ?? 0) >= minScore) counts[number] = (counts[number] ?? 0) + 1;
  }
  return [...counts.keys()]
    .filter((number) => counts[number] !== 0)
    .sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0))
    .flatMap((number) => names.all[number] || []);
}

async function subCategoriesOf(db: Db, ids: string[]): Promise<Suggestions['subCategories']> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('sub_categories as sub')
    .innerJoin('categories', 'categories.id', 'sub.category_id')
    .select(['sub.id', 'sub.name', 'sub.category_id', 'categories.name as category'])
    .where('sub.id', 'in', ids)
    .execute();
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ id, name, category_id, category }) => ({
      _id: id,
      name,
      category: { _id: category_id, name: category },
    }));
}

/** All that the index can say, with sub-categories and products as ids. */
function suggestFromIndex(
  index: ProductIndex,
  query: string,
): Record<keyof Suggestions, string[]> & { price?: PriceFromQuery } {
  const found = findWhileTyping(index, query);
  const { slots, scores, reading } = found;
  const filter = new ProductFilter(index, withQueryPrice({}, found));
  const valueOf = (slot: number, at: number): number => relevanceOf(index, slot, scores?.[at] ?? 0);
  const best = firstInOrder(
    index,
    slots,
    { direction: 'desc', valueOf, admits: (slot) => filter.admits(slot) },
    null,
    MAX.products,
  );
  let minScore = 0;
  for (const score of scores ?? []) minScore = Math.max(minScore, score - SCORE_MARGIN);

  const typed = plainText(query);
  const isTyped = (brand: string): number => Number(plainText(brand).startsWith(typed));
  const spellings = spellingsOf(index).brands;
  const brands = commonestOf(index.brand, found, minScore)
    .map((key) => ({ name: spellings.get(key) ?? key, typed: isTyped(key) }))
    .sort((a, b) => b.typed - a.typed)
    .slice(0, MAX.brands)
    .map(({ name }) => name);
  const completions = reading.correctedQuery ? [reading.correctedQuery] : completionsOf(index, query);
  const subCategoryIds = commonestOf(index.subCategory, found, minScore).slice(0, MAX.subCategories);
  return {
    completions,
    subCategories: subCategoryIds,
    brands,
    products: best.map(({ id }) => id),
    price: reading.priceFromQuery,
  };
}

function suggestedProduct(product: Product, range?: PriceFromQuery): Suggestions['products'][number] {
  const { _id, handle, title, brand, imageUrl, variants, categoryObj } = product;
  const inRange = variants.filter(
    ({ price }) => price >= (range?.min ?? 0) && price <= (range?.max ?? Infinity),
  );
  // The product may have been repriced since the index found it.
  const offer = displayedPriceOf(inRange.length > 0 ? inRange : variants);
  return {
    _id,
    handle,
    title,
    brand,
    imageUrl,
    offer,
    category: { _id: categoryObj._id, name: categoryObj.name },
  };
}

export async function suggest(runtime: Runtime, query: string): Promise<Suggestions> {
  if (!query) return { completions: [], subCategories: [], brands: [], products: [] };
  const catalogue = await currentCatalogue(runtime);
  const index = await catalogue.index();
  const { price, ...suggested } = suggestFromIndex(index, query);
  const products = await catalogue.products.onSale(suggested.products);
  return {
    ...suggested,
    subCategories: await subCategoriesOf(runtime.db, suggested.subCategories),
    products: products.map((product) => suggestedProduct(product, price)),
  };
}
