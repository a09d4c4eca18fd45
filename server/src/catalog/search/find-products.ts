import type { ProductSort } from '@haat/shared-contracts/api/protocol';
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
  sort?: ProductSort;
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

/** A client that knows nothing of `correctedQuery` asks for neither, and so never gets near matches unexplained. */
export function forgivesTypos({ typos, sort }: Search): boolean {
  return typos ?? sort === 'relevance';
}

/** Before any filter, so that choosing one never changes what the words are taken to mean. */
export function findProducts(index: ProductIndex, query: Search, categoryId?: string): Found {
  const words = wordsOfQuery(query.q);
  const forgiving = words.length > 0 && forgivesTypos(query);
  return index.remember(
    ['found', words, forgiving, categoryId],
    () => search(index, words, forgiving, categoryId),
    ({ slots, scores }) => slots.byteLength + (scores?.byteLength ?? 0),
  );
}
