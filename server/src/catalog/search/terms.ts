/** A term is one word or phrase of a query, with every way in which a product may say it. */

import type { ProductIndex } from './index/product-index';
import { WEIGHTS } from './index/product-tokens';
import { AUDIENCE, audienceOf, lexicon } from './language/lexicon';
import { keyOf, type Word } from './language/words';

/** One key, or several meanings that must all be there. The penalty comes off the weight of the match. */
export type Reading =
  { key: string; penalty: number; minWeight?: number } | { parts: Reading[][]; penalty: number };

export interface Term {
  /** As typed. */
  words: Word[];
  /** The key that it was taken to mean. */
  key: string;
  /** Only those that some product may have. */
  readings: Reading[];
  corrections: [typed: string, meant: string][];
}

export const PENALTIES = { synonym: 1, narrower: 4, apart: 2, begun: 5 };
const MAX_NARROWING = 2;

/** The phrases that a key also finds, by their own keys. */
function relatives(index: ProductIndex, key: string): Map<string, { phrase: Word[]; penalty: number }> {
  const found = new Map<string, { phrase: Word[]; penalty: number }>();
  const note = (phrase: Word[], penalty: number): boolean => {
    const isCloser = penalty < (found.get(keyOf(phrase))?.penalty ?? Infinity);
    if (isCloser) found.set(keyOf(phrase), { phrase, penalty });
    return isCloser;
  };
  const visit = (from: string, penalty: number, depth: number): void => {
    const { same = [], narrower = [] } = lexicon.get(from) ?? {};
    for (const phrase of same) note(phrase, penalty + PENALTIES.synonym);
    if (depth === MAX_NARROWING) return;
    const further = penalty + (depth === 0 ? PENALTIES.narrower : PENALTIES.synonym);
    for (const phrase of narrower) if (note(phrase, further)) visit(keyOf(phrase), further, depth + 1);
  };
  visit(key, 0, 0);
  for (const phrase of index.synonyms.get(key) ?? []) {
    note(phrase, PENALTIES.synonym);
    visit(keyOf(phrase), PENALTIES.synonym, 0);
  }
  return found;
}

export function exactly(index: ProductIndex, key: string, penalty = 0): Reading[] {
  return index.tokens.has(key) ? [{ key, penalty }] : [];
}

export function allOf(parts: Reading[][], penalty: number): Reading[] {
  return parts.length > 1 && parts.every((part) => part.length > 0) ? [{ parts, penalty }] : [];
}

export function readingsOf(index: ProductIndex, key: string): Reading[] {
  const audience = audienceOf(key);
  if (audience && !index.synonyms.has(key)) return exactly(index, audience);
  const readings = exactly(index, key);
  for (const [other, { phrase, penalty }] of relatives(index, key)) {
    if (other !== key) readings.push(...exactly(index, other, penalty));
    const parts = phrase.length > 1 ? phrase.map((word) => exactly(index, word.key)) : [];
    readings.push(...allOf(parts, penalty + PENALTIES.apart));
  }
  return readings;
}

/** For the goods that are asked for. A narrower word must be what the product is: an Oxford shirt is no shoe. */
export function withNarrowerAsHead(term: Term): Term {
  const readings = term.readings.map((reading) =>
    'key' in reading && reading.penalty >= PENALTIES.narrower
      ? { ...reading, minWeight: WEIGHTS.likelyHead }
      : reading,
  );
  return { ...term, readings };
}

/** Goods that do not say whom they are for may suit a man or a woman, so they follow those that do. */
export function withUnstatedAudience(index: ProductIndex, term: Term): Term {
  const audience = audienceOf(term.key);
  if (audience !== AUDIENCE.men && audience !== AUDIENCE.women) return term;
  return { ...term, readings: [...term.readings, ...exactly(index, AUDIENCE.unstated)] };
}
