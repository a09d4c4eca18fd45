/** Literal matching: each word of the query is some part of a product's text or id. */

import { fold } from '../../platform/database/fold';
import { idPartOf } from '../../platform/database/search';
import { categoryNumber } from './index/product-columns';
import type { ProductIndex } from './index/product-index';

/** A match in the title gets one point more, which only breaks ties. */
const POINTS = { inside: 2, prefix: 4, whole: 6 };
const LETTER = /[\p{L}\p{M}\p{N}]/u;

/** Working arrays. A search is synchronous, so all searches can share them. */
let gathered = { slots: new Int32Array(0), scores: new Int32Array(0) };

/** One word of a query. */
export interface Term {
  /** The words of the dictionary that it matches, and by word, what the match is worth. */
  words: number[];
  points: Uint8Array;
  /** The products whose id it matches. */
  slots: Set<number>;
}

/** Products, and how well each matches. Without a query there are no scores. */
export interface Matches {
  slots: Int32Array;
  scores?: Int32Array;
}

/** Punctuation bounds a word too: `shirt` is whole in `t-shirt`. */
function pointsFor(part: string, word: string): number {
  let best = POINTS.inside;
  for (let at = word.indexOf(part); at >= 0; at = word.indexOf(part, at + 1)) {
    if (at > 0 && LETTER.test(word.charAt(at - 1))) continue;
    if (!LETTER.test(word.charAt(at + part.length))) return POINTS.whole;
    best = POINTS.prefix;
  }
  return best;
}

export function termFor(index: ProductIndex, typed: string): Term {
  const part = fold(typed);
  const { all } = index.words.dictionary;
  const words = index.words.containing(part);
  const points = new Uint8Array(all.length);
  for (const word of words) points[word] = pointsFor(part, all[word] ?? '');
  const idPart = idPartOf(typed);
  return { words, points, slots: new Set(idPart ? index.slotsWithId(idPart) : []) };
}

export function titleHasPhrase(
  { words: { runs, titleLength } }: ProductIndex,
  terms: Term[],
  slot: number,
  wholeWords = false,
): boolean {
  const least = wholeWords ? POINTS.whole : POINTS.inside;
  const start = runs.start.at(slot);
  for (let first = start; first + terms.length <= start + titleLength.at(slot); first++) {
    if (terms.every(({ points }, offset) => (points[runs.values.at(first + offset)] ?? 0) >= least))
      return true;
  }
  return false;
}

/** 0 unless every term matches. The words in their order, side by side in the title, break a tie. */
function scoreOf(index: ProductIndex, terms: Term[], slot: number): number {
  const { runs, titleLength } = index.words;
  const start = runs.start.at(slot);
  const end = runs.end.at(slot);
  const titleEnd = start + titleLength.at(slot);
  let sum = 0;
  for (const { points, slots } of terms) {
    let best = slots.size > 0 && slots.has(slot) ? POINTS.inside : 0;
    for (let use = start; use < end; use++) {
      const worth = points[runs.values.at(use)] ?? 0;
      if (worth > 0) best = Math.max(best, use < titleEnd ? worth + 1 : worth);
    }
    if (best === 0) return 0;
    sum += best;
  }
  return 2 * sum + (terms.length > 1 && titleHasPhrase(index, terms, slot) ? 1 : 0);
}

/** The products of the rarest term, or undefined if it is quicker to look at them all. */
function candidatesFor(index: ProductIndex, terms: Term[]): Int32Array | undefined {
  const uses = terms.map(({ words }) => words.reduce((sum, word) => sum + index.words.uses.at(word), 0));
  const fewest = Math.min(...uses);
  const rarest = terms[uses.indexOf(fewest)];
  if (!rarest || fewest > index.size / 4) return undefined;
  const slots = new Int32Array(fewest + rarest.slots.size);
  let count = 0;
  for (const slot of rarest.slots) slots[count++] = slot;
  for (const word of rarest.words) index.words.eachSlotWith(word, (slot) => (slots[count++] = slot));
  return slots.subarray(0, count).sort();
}

/** The products on sale that match every term, in the category if one is given. The last to be indexed come first. */
export function matchTerms(index: ProductIndex, terms: Term[], categoryId?: string): Matches {
  const category = categoryNumber(index, categoryId);
  const candidates = candidatesFor(index, terms);
  const size = candidates?.length ?? index.size;
  if (gathered.slots.length < size) {
    gathered = { slots: new Int32Array(2 * size), scores: new Int32Array(2 * size) };
  }
  const { slots } = gathered;
  const scores = terms.length > 0 ? gathered.scores : undefined;
  let count = 0;
  for (let at = size - 1; at >= 0; at--) {
    if (candidates && candidates[at] === candidates[at + 1]) continue;
    const slot = candidates?.[at] ?? at;
    if (index.onSale.at(slot) === 0) continue;
    if (category !== undefined && index.category.numbers.at(slot) !== category) continue;
    if (scores && (scores[count] = scoreOf(index, terms, slot)) === 0) continue;
    slots[count++] = slot;
  }
  return { slots: slots.slice(0, count), scores: scores?.slice(0, count) };
}
