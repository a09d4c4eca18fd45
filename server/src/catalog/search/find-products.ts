import type { ProductFilters } from '@haat/shared-contracts/search/facets';
import type { QueryReading } from '@haat/shared-contracts/search/query-reading';
import { fold } from '../../platform/database/fold';
import { searchText, wordsOfQuery } from '../../platform/database/search';
import { termsToKeep } from './drop-words';
import { categoryNumber } from './index/product-columns';
import type { ProductIndex } from './index/product-index';
import { skuKey } from './index/sku-index';
import { REPLACED } from './index/token-index';
import { readPrice } from './language/price';
import { textOf } from './language/words';
import { matchTerms, termFor, titleHasPhrase, type Matches } from './match-words';
import { readQuery, type ReadingOptions } from './read-query';
import type { Term } from './terms';
import { forEachNonZero, hasAny } from './non-zero';
import { scoreDocuments } from './weigh';

export interface Found extends Matches {
  reading: QueryReading;
}

export type Search = Pick<ProductFilters, 'q' | 'typos'>;

/** All are above the scores of match-words.ts, whose literal matches are the floor: always found, but last. */
const SCORES = { skuBegun: 3_000, words: 4_000, sku: 30_000 };
const MIN_SKU_BEGINNING = 4;

/** Working arrays for `merge`. A search is synchronous, so all searches can share them. */
let scratch = { bySlot: new Int32Array(0), slots: new Int32Array(0) };

function literally(index: ProductIndex, query: string, categoryId?: string): Matches {
  return matchTerms(
    index,
    wordsOfQuery(query).map((word) => termFor(index, word)),
    categoryId,
  );
}

function skuMatches(
  index: ProductIndex,
  query: string,
  categoryId?: string,
): [slot: number, score: number][] {
  const { skus, slotOfDocument } = index.tokens;
  const key = skuKey(query);
  if (!key) return [];
  const mayBeBegun = key.length >= MIN_SKU_BEGINNING && /\d|\S-\S/.test(query);
  const category = categoryNumber(index, categoryId);
  const scored = (documents: number[], score: number): [number, number][] =>
    documents.map((document) => [slotOfDocument.at(document), score]);
  return [
    ...scored(skus.find(key, true), SCORES.sku),
    ...scored(mayBeBegun ? skus.find(key, false) : [], SCORES.skuBegun),
  ].filter(
    ([slot]) => slot !== REPLACED && (category === undefined || index.category.numbers.at(slot) === category),
  );
}

/** Each product once, with its best score. An odd `floor` score means that the title has the phrase, which breaks a tie. */
function merge(
  index: ProductIndex,
  floor: Matches,
  documents: Uint16Array,
  skus: [number, number][],
): Matches {
  if (scratch.slots.length < index.size) {
    const size = Math.ceil(index.size * 1.2);
    scratch = { bySlot: new Int32Array(size), slots: new Int32Array(size) };
  }
  const { bySlot, slots } = scratch;
  bySlot.fill(0);
  let count = 0;
  const raise = (slot: number, score: number): void => {
    if (bySlot[slot] === 0) slots[count++] = slot;
    if (score > (bySlot[slot] ?? 0)) bySlot[slot] = score;
  };
  for (let at = 0; at < floor.slots.length; at++) raise(floor.slots[at] ?? 0, floor.scores?.[at] ?? 1);
  const firstByWords = count;
  forEachNonZero(documents, documents.length, (document) => {
    const score = documents[document] ?? 0;
    const slot = index.tokens.slotOfDocument.at(document);
    raise(slot, SCORES.words + 2 * score + ((bySlot[slot] ?? 0) & 1));
  });
  // Newest first, so that `firstInOrder` rejects most of them by one comparison.
  slots.subarray(firstByWords, count).reverse();
  for (const [slot, score] of skus) raise(slot, score);
  const scores = new Int32Array(count);
  for (let at = 0; at < count; at++) scores[at] = bySlot[slots[at] ?? 0] ?? 0;
  return { slots: slots.slice(0, count), scores };
}

/** The query with its corrections in place, and all else as it was typed. */
function corrected(query: string, terms: Term[]): string | undefined {
  const corrections = new Map(terms.flatMap((term) => term.corrections));
  if (corrections.size === 0) return undefined;
  return searchText(query)
    .replace(/\s+/g, ' ')
    .replace(/[\p{L}\p{M}]+/gu, (word) => corrections.get(fold(word)) ?? word);
}

function findWords(index: ProductIndex, query: string, typed: string, options: ReadingOptions): Found {
  const { categoryId, typing } = options;
  const skus = skuMatches(index, query, categoryId);
  const forgiving = options.forgiving && skus.length === 0;
  const terms = readQuery(index, query, { ...options, forgiving });
  const score = (kept: Term[]): Uint16Array =>
    scoreDocuments(
      index,
      kept.map(({ readings }) => readings),
      categoryId,
    );
  const documents = score(terms);
  // Suggestions must be quick and show only the best, so they use the floor only when there is nothing else.
  const hasWords = hasAny(documents);
  const literal = (words: string): Matches =>
    typing && hasWords ? { slots: new Int32Array(0) } : literally(index, words, categoryId);
  const asTyped = literal(query);
  const respelled = asTyped.slots.length === 0 ? corrected(query, terms) : undefined;
  const floor = respelled ? literal(respelled) : asTyped;
  const isCorrected = hasWords || (floor !== asTyped && floor.slots.length > 0);
  const all = merge(index, floor, documents, skus);
  // `leather laptop` may yet become `leather laptop bag`.
  const mayDrop = forgiving && !(typing && all.slots.length > 0);
  const kept = mayDrop ? termsToKeep(index, terms, query, all.slots, categoryId) : undefined;
  if (!kept)
    return { ...all, reading: { correctedQuery: isCorrected ? corrected(typed, terms) : undefined } };
  const droppedWords = terms.filter((term) => !kept.includes(term)).map(({ words }) => textOf(words));
  return {
    ...merge(index, floor, score(kept), []),
    reading: { correctedQuery: corrected(typed, kept), droppedWords },
  };
}

/** Whether the words of a price are rather part of a name, as in 'Under 19 Jersey', or a SKU. */
function isName(index: ProductIndex, query: string, priceWords: string, categoryId?: string): boolean {
  const phrase = wordsOfQuery(priceWords).map((word) => termFor(index, word));
  const isWhole = (slot: number): boolean => titleHasPhrase(index, phrase, slot, true);
  return (
    skuMatches(index, query, categoryId).some(([, score]) => score === SCORES.sku) ||
    literally(index, query, categoryId).slots.some(isWhole)
  );
}

function search(index: ProductIndex, query: string, options: ReadingOptions): Found {
  const named = readPrice(query);
  const priced = named && !isName(index, query, named.price.words, options.categoryId) ? named : undefined;
  const words = priced?.rest ?? query;
  const found =
    wordsOfQuery(words).length === 0
      ? { ...matchTerms(index, [], options.categoryId), reading: {} }
      : findWords(index, words, query, options);
  return { ...found, reading: { ...found.reading, priceFromQuery: priced?.price } };
}

/** Before any filter, so that choosing one never changes what the words are taken to mean. */
export function findProducts(
  index: ProductIndex,
  { q = '', typos = true }: Search,
  categoryId?: string,
): Found {
  return index.remember(
    ['found', q, typos, categoryId],
    () => search(index, q, { forgiving: typos, categoryId }),
    ({ slots, scores }) => slots.byteLength + (scores?.byteLength ?? 0),
  );
}

/** For a query whose last word may be unfinished. Each keystroke differs, so nothing is remembered. */
export function findWhileTyping(index: ProductIndex, query: string): Found {
  return search(index, query, { forgiving: true, typing: true });
}

/** The request's filters, narrowed by the price in its words. */
export function withQueryPrice<Filters extends ProductFilters>(
  filters: Filters,
  { reading }: Found,
): Filters {
  const { min = null, max = null } = reading.priceFromQuery ?? {};
  return {
    ...filters,
    minPrice: min === null ? filters.minPrice : Math.max(min, filters.minPrice ?? 0),
    maxPrice: max === null ? filters.maxPrice : Math.min(max, filters.maxPrice ?? Infinity),
  };
}
