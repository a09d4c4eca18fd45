import { categoryNumber } from './index/product-columns';
import type { ProductIndex } from './index/product-index';
import { WEIGHTS } from './index/product-tokens';
import { REPLACED } from './index/token-index';
import { forEachNonZero, padded } from './non-zero';
import type { Reading } from './terms';

/** Arrays to work in, by depth. A search is synchronous, so all searches share them. */
const scratch: Uint8Array[] = [];

function blank(depth: number, length: number): Uint8Array {
  const kept = scratch[depth];
  if (kept && kept.length >= length) return kept.fill(0, 0, length);
  return (scratch[depth] = new Uint8Array(padded(length * 1.2)));
}

function raiseByParts(
  index: ProductIndex,
  parts: Reading[][],
  penalty: number,
  weights: Uint8Array,
  depth: number,
): void {
  const { documents } = index.tokens;
  const mean = blank(depth, documents);
  parts.forEach((part, number) => {
    const own = weigh(index, part, depth + 1);
    if (number === 0) return mean.set(own.subarray(0, documents));
    for (let at = 0; at < documents; at++) {
      const soFar = mean[at] ?? 0;
      if (soFar === 0) continue;
      const least = Math.min(soFar, own[at] ?? 0);
      mean[at] = least <= WEIGHTS.description ? least : (soFar + (own[at] ?? 0)) >> 1;
    }
  });
  for (let at = 0; at < documents; at++) {
    if (mean[at] !== 0) weights[at] = Math.max(weights[at] ?? 0, (mean[at] ?? 0) - penalty, 1);
  }
}

/** By document, the weight of its best reading, or 0. Valid until the next call. */
export function weigh(index: ProductIndex, readings: Reading[], depth = 0): Uint8Array {
  const weights = blank(depth, index.tokens.documents);
  for (const reading of readings) {
    if ('key' in reading) index.tokens.raise(reading.key, weights, reading.penalty, reading.minWeight);
    else raiseByParts(index, reading.parts, reading.penalty, weights, depth + 1);
  }
  return weights;
}

/** Added to the score of a product that needs no word of its description. It is above any sum of weights. */
export const NAMED = 4_096;

function addTerm(scores: Uint16Array, documents: number[], weights: Uint8Array): void {
  for (const at of documents) {
    const [score, weight] = [scores[at] ?? 0, weights[at] ?? 0];
    if (weight === 0) scores[at] = 0;
    else if (score !== 0) scores[at] = (weight > WEIGHTS.description ? score : score & ~NAMED) + weight;
  }
}

/** By document, the sum of its weights, or 0 unless it is on sale in the category and has every term. */
export function scoreDocuments(index: ProductIndex, terms: Reading[][], categoryId?: string): Uint16Array {
  const { documents, slotOfDocument } = index.tokens;
  const scores = new Uint16Array(padded(documents));
  if (terms.some((readings) => readings.length === 0)) return scores;
  const category = categoryNumber(index, categoryId);
  const [first = [], ...others] = terms;
  const weights = weigh(index, first);
  const left: number[] = [];
  forEachNonZero(weights, documents, (at) => {
    const weight = weights[at] ?? 0;
    const slot = slotOfDocument.at(at);
    if (slot === REPLACED || (category !== undefined && index.category.numbers.at(slot) !== category)) return;
    scores[at] = weight > WEIGHTS.description ? NAMED + weight : weight;
    if (others.length > 0) left.push(at);
  });
  for (const readings of others) addTerm(scores, left, weigh(index, readings));
  return scores;
}
