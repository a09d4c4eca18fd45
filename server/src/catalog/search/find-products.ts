import { wordsOfQuery } from '../../platform/database/search';
import type { ProductIndex } from './index/product-index';
import { matchTerms, termFor, type Matches } from './match-words';
import { correctQuery } from './typos';

export interface Found extends Matches {
  correctedQuery?: string;
}

export interface Search {
  q?: string;
  typos?: boolean;
}

function search(index: ProductIndex, words: string[], forgiving: boolean, categoryId?: string): Found {
  const typed = words.map((word) => ({ word, term: termFor(index, word) }));
  const exact = matchTerms(
    index,
    typed.map(({ term }) => term),
    categoryId,
  );
  const correctedQuery = forgiving && exact.slots.length === 0 && correctQuery(index, typed, categoryId);
  if (!correctedQuery) return exact;
  return { ...search(index, wordsOfQuery(correctedQuery), false, categoryId), correctedQuery };
}

/** Before any filter, so that choosing one never changes what the words are taken to mean. */
export function findProducts(index: ProductIndex, query: Search, categoryId?: string): Found {
  const words = wordsOfQuery(query.q);
  const forgiving = words.length > 0 && query.typos !== false;
  return index.remember(
    ['found', words, forgiving, categoryId],
    () => search(index, words, forgiving, categoryId),
    ({ slots, scores }) => slots.byteLength + (scores?.byteLength ?? 0),
  );
}
