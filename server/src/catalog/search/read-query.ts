/** Turns the words of a query into terms: joins phrases, splits joined words, and finds what unknown words mean. */

import type { ProductIndex } from './index/product-index';
import { WEIGHTS } from './index/product-tokens';
import { plainHindiForms } from './language/hindi-forms';
import { kindOf, lexicon } from './language/lexicon';
import { isEnglishWord } from './language/real-words';
import { scriptOf } from './language/sounds';
import { keyOf, wordsOf, type Word } from './language/words';
import {
  allOf,
  exactly,
  PENALTIES,
  readingsOf,
  withNarrowerAsHead,
  withUnstatedAudience,
  type Reading,
  type Term,
} from './terms';
import { correctionsOf, soundAlikesOf, usesOf, type Guess } from './typos';
import { hasAny } from './non-zero';
import { scoreDocuments } from './weigh';

const MAX_WORDS = 20;
const MAX_PHRASE_WORDS = 6;
const MAX_COMPLETIONS = 12;
const MAX_UNKNOWN_WORDS = 5;
/** A correction wins over a word's completions only if it is this many times as common. */
const CORRECTION_ODDS = 20;
/** In slips: how much less likely than the best a guess may be, and still win by suiting the other words. */
const CONTEXT_MARGIN = 0.7;

export interface ReadingOptions {
  forgiving: boolean;
  categoryId?: string;
  /** The last word may be unfinished, even if it is a word already. */
  typing?: boolean;
}

function isListed(index: ProductIndex, key: string): boolean {
  return lexicon.has(key) || index.synonyms.has(key);
}

function isKnown(index: ProductIndex, key: string): boolean {
  return isListed(index, key) || index.tokens.has(key);
}

/** The longest run of words from the first that the shop knows as one. */
function firstTerm(index: ProductIndex, all: Word[]): Term {
  for (let length = Math.min(MAX_PHRASE_WORDS, all.length); length > 1; length--) {
    const words = all.slice(0, length);
    const key = keyOf(words);
    if (/^[\d.]+$/.test(key) || !isKnown(index, key)) continue;
    const apart = allOf(
      words.map((word) => readingsOf(index, word.key)),
      PENALTIES.apart,
    );
    return { words, key, corrections: [], readings: [...readingsOf(index, key), ...apart] };
  }
  const words = all.slice(0, 1);
  return { words, key: keyOf(words), corrections: [], readings: readingsOf(index, keyOf(words)) };
}

function termsOf(index: ProductIndex, words: Word[]): Term[] {
  if (words.length === 0) return [];
  const term = firstTerm(index, words);
  return [term, ...termsOf(index, words.slice(term.words.length))];
}

/** The commonest keys of the shop's words that begin so. */
function completionsOf({ tokens }: ProductIndex, start: string): string[] {
  const keys = new Set(tokens.vocabulary.beginningWith(start).map(({ key }) => key));
  return Array.from(keys, (key) => ({ key, uses: tokens.uses(key) }))
    .sort((a, b) => b.uses - a.uses)
    .slice(0, MAX_COMPLETIONS)
    .map(({ key }) => key);
}

function begun(index: ProductIndex, { text }: Word): Reading[] {
  return completionsOf(index, text).flatMap((key) => exactly(index, key, PENALTIES.begun));
}

/** `redkurta` as two words. Of several ways, the one whose rarer half is commonest. */
function split(index: ProductIndex, { text }: Word): Reading[] {
  const isName = (key: string): boolean =>
    isListed(index, key) || index.tokens.has(key, (_, weight) => weight > WEIGHTS.description);
  let best: { parts: Reading[][]; uses: number } | undefined;
  for (let at = 1; at < text.length; at++) {
    const halves = [text.slice(0, at), text.slice(at)];
    const isAtDigit = /^(\d\D|\D\d)$/.test(text.slice(at - 1, at + 1));
    if (!isAtDigit && halves.some((half) => half.length < 3 || /\d/.test(half))) continue;
    const keys = halves.map((half) => keyOf(wordsOf(half)));
    if (!keys.every(isName)) continue;
    const parts = keys.map((key) => readingsOf(index, key));
    const uses = Math.min(...parts.map((part) => usesOf(index, part)));
    if (uses > (best?.uses ?? 0)) best = { parts, uses };
  }
  const readings = allOf(best?.parts ?? [], 0);
  return readings.length > 0 && hasAny(scoreDocuments(index, [readings])) ? readings : [];
}

/** The likeliest guess that finds something beside the other terms, or else the likeliest. */
function choose(
  index: ProductIndex,
  guesses: Guess[],
  others: Term[],
  categoryId?: string,
): Guess | undefined {
  const close = guesses.filter(({ cost }) => cost <= (guesses[0]?.cost ?? 0) + CONTEXT_MARGIN);
  const known = others.map(({ readings }) => readings).filter(({ length }) => length > 0);
  if (close.length < 2 || (known.length === 0 && categoryId === undefined)) return close[0];
  const context = scoreDocuments(
    index,
    known.length > 0 ? known : [close.flatMap(({ readings }) => readings)],
    categoryId,
  );
  const suits = (reading: Reading): boolean =>
    'key' in reading && index.tokens.has(reading.key, (document) => context[document] !== 0);
  return close.find(({ readings }) => readings.some(suits)) ?? close[0];
}

function interpret(
  index: ProductIndex,
  term: Term,
  others: Term[],
  { forgiving, categoryId }: ReadingOptions,
): Term {
  const [word] = term.words;
  if (!word) return term;
  const completions = /^\d/.test(word.text) ? [] : begun(index, word);
  const isReal = isEnglishWord(word.text);
  const plain = isReal ? undefined : plainHindiForms(word.text).find((form) => lexicon.has(form));
  if (plain && (scriptOf(plain) || completions.length === 0)) {
    return { ...term, key: plain, readings: [...readingsOf(index, plain), ...completions] };
  }
  if (scriptOf(word.text)) {
    const heard = choose(index, soundAlikesOf(index, word), others, categoryId);
    if (heard) return { ...term, key: heard.key, readings: [...heard.readings, ...completions] };
  }
  const guesses = forgiving && !isReal ? correctionsOf(index, word) : [];
  const guess = choose(index, guesses, others, categoryId);
  const isUnfinished =
    guess?.text.startsWith(word.text) || (guess?.uses ?? 0) < CORRECTION_ODDS * usesOf(index, completions);
  // A real word is not the beginning of another, except in a literal match.
  if (completions.length > 0 && isUnfinished && !isReal) return { ...term, readings: completions };
  const halves = guess && guess.cost < 1 ? [] : split(index, word);
  if (halves.length > 0 || !guess) return { ...term, readings: halves };
  return { ...term, key: guess.key, readings: guess.readings, corrections: [[word.text, guess.text]] };
}

/** A corrected word may make a phrase with its neighbour, as in `washng machine`. */
function rejoin(index: ProductIndex, terms: Term[]): Term[] {
  const [first, second, ...rest] = terms;
  if (!first || !second) return terms;
  const key = first.key + second.key;
  if (!isListed(index, key)) return [first, ...rejoin(index, [second, ...rest])];
  const joined = {
    key,
    words: [...first.words, ...second.words],
    readings: [...readingsOf(index, key), ...allOf([first.readings, second.readings], PENALTIES.apart)],
    corrections: [...first.corrections, ...second.corrections],
  };
  return [joined, ...rejoin(index, rest)];
}

/** `kurta without silk dupatta` asks for a kurta: neither the next term nor any further goods are required. */
function wantedTerms(terms: Term[]): Term[] {
  const at = terms.findIndex(({ words }) => words[0]?.text === 'without');
  if (at < 1) return terms;
  const isGoods = ({ key }: Term): boolean => kindOf(key) === 'goods';
  const [before, after] = [terms.slice(0, at), terms.slice(at + 2)];
  return wantedTerms([...before, ...(before.some(isGoods) ? after.filter((term) => !isGoods(term)) : after)]);
}

export function readQuery(index: ProductIndex, query: string, options: ReadingOptions): Term[] {
  const terms = termsOf(index, wordsOf(query).slice(0, MAX_WORDS));
  const unknown = terms.filter(({ key }) => !isKnown(index, key)).slice(0, MAX_UNKNOWN_WORDS);
  const last = terms.at(-1);
  if (options.typing && last?.words.length === 1) {
    last.readings.push(...last.words.flatMap((word) => begun(index, word)));
  }
  for (const term of unknown) {
    if (term.readings.length > 0) continue;
    const others = terms.filter((other) => other !== term);
    terms[terms.indexOf(term)] = interpret(index, term, others, options);
  }
  const phrases = wantedTerms(rejoin(index, terms));
  const goods = phrases.filter(({ key }) => kindOf(key) === 'goods');
  const wanted = goods.length === 1 && !options.typing ? goods[0] : undefined;
  const joined = phrases.map((term) => (term === wanted ? withNarrowerAsHead(term) : term));
  return joined.length > 1 ? joined.map((term) => withUnstatedAudience(index, term)) : joined;
}
