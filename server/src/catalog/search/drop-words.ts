/** Chooses the words to drop when the goods that were asked for lack some. The name of the goods is always kept. */

import type { ProductIndex } from './index/product-index';
import { WEIGHTS } from './index/product-tokens';
import { kindOf } from './language/lexicon';
import { isEnglishWord } from './language/real-words';
import { wordsOf } from './language/words';
import type { Term } from './terms';
import { NAMED, scoreDocuments, weigh } from './weigh';

/** What keeping a word is worth. A shopper gives up the colour first, and whom it is for last. */
const WORTH = { colour: 4, quality: 5, other: 6, goods: 6, audience: 11 };
/** Goods of the kind that was asked for beat any that only mention it. */
const WORTH_OF_HEAD = 1_000;
const MIN_HEAD_WEIGHT = WEIGHTS.title + 1;

/** The words before any `for`, `with` or `without`. */
function openingWords(query: string): string[] {
  return wordsOf(query.split(/\s(?:for|with|without)\s/i)[0] ?? '').map(({ text }) => text);
}

function isGoods({ key }: Term): boolean {
  return kindOf(key) === 'goods';
}

/** The last name of goods before any `for` or `with`, or else the last word that is some product's kind or brand. */
function mainTerm(index: ProductIndex, terms: Term[], query: string): Term | undefined {
  const opening = new Set(openingWords(query));
  return (
    terms.findLast((term) => isGoods(term) && term.words.some(({ text }) => opening.has(text))) ??
    terms.findLast(isGoods) ??
    terms.findLast(
      ({ key }) => !kindOf(key) && index.tokens.has(key, (_, weight) => weight >= MIN_HEAD_WEIGHT),
    )
  );
}

function isNonsense({ key, words, readings }: Term): boolean {
  const isWord = words.every(({ text, amount }) => amount ?? (/^\d+$/.test(text) || isEnglishWord(text)));
  return readings.length === 0 && !kindOf(key) && !isWord;
}

/** Whether the query ends by naming goods that no match is, as when `leather laptop` matches only laptop bags. */
function matchesOtherGoods(index: ProductIndex, terms: Term[], query: string, slots: Int32Array): boolean {
  const goods = terms.filter(isGoods);
  const lastWord = openingWords(query).at(-1);
  if (!goods.some(({ words }) => words.at(-1)?.text === lastWord)) return false;
  const isMatch = new Uint8Array(index.size);
  for (const slot of slots) isMatch[slot] = 1;
  const { documents, slotOfDocument } = index.tokens;
  const weights = weigh(
    index,
    goods.flatMap(({ readings }) => readings),
  );
  for (let at = 0; at < documents; at++) {
    if ((weights[at] ?? 0) >= MIN_HEAD_WEIGHT && isMatch[slotOfDocument.at(at)]) return false;
  }
  return true;
}

function nearestTerms(
  index: ProductIndex,
  terms: Term[],
  query: string,
  categoryId?: string,
): Term[] | undefined {
  const main = mainTerm(index, terms, query);
  if (!main || 2 * terms.filter(isNonsense).length > terms.length) return undefined;
  // One guess among words that find nothing is too little to go on.
  if (main.corrections.length > 0 && terms.some(isNonsense)) return undefined;
  const scores = scoreDocuments(index, [main.readings], categoryId);
  const candidates: number[] = [];
  for (let at = 0; at < scores.length; at++)
    if ((scores[at] ?? 0) >= NAMED + WEIGHTS.purpose) candidates.push(at);
  if (candidates.length === 0) return undefined;

  const worths = Int32Array.from(candidates, (at) =>
    (scores[at] ?? 0) >= NAMED + MIN_HEAD_WEIGHT ? WORTH_OF_HEAD : 0,
  );
  const matched = new Int32Array(candidates.length);
  for (const [number, { key, readings }] of terms.entries()) {
    const weights = weigh(index, readings);
    const worth = WORTH[kindOf(key) ?? 'other'];
    candidates.forEach((document, at) => {
      if (weights[document] === 0) return;
      worths[at] = (worths[at] ?? 0) + worth;
      matched[at] = (matched[at] ?? 0) | (1 << number);
    });
  }
  // Of equal choices, the one that keeps the later words, which stand nearer to the goods.
  const most = worths.reduce((a, b) => Math.max(a, b));
  const kept = matched.reduce((best, own, at) => (worths[at] === most ? Math.max(best, own) : best), 0);
  return terms.filter((_, number) => kept & (1 << number));
}

/** Given the products that match every term: the terms to search for instead, or undefined to drop nothing. */
export function termsToKeep(
  index: ProductIndex,
  terms: Term[],
  query: string,
  matches: Int32Array,
  categoryId?: string,
): Term[] | undefined {
  if (terms.length < 2) return undefined;
  if (matches.length === 0) return nearestTerms(index, terms, query, categoryId);
  if (!matchesOtherGoods(index, terms, query, matches)) return undefined;
  const kept = nearestTerms(index, terms, query, categoryId);
  // If the goods lack several of the words, the product that has them all is the likelier wish.
  return kept?.length === terms.length - 1 ? kept : undefined;
}
