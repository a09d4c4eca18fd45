/** What each word of a product counts for. What the product is counts most, and its description least. */

import { LRUCache } from 'lru-cache';
import { AUDIENCE, audienceOf, kindOf, lexicon } from '../language/lexicon';
import { keyOf, textOf, wordsOf, type Word } from '../language/words';

export const WEIGHTS = {
  /** The `belt` of 'Leather Belt'. */
  head: 44,
  brand: 39,
  categoryHead: 38,
  /** The last known name of goods in a title that ends in some other word. */
  likelyHead: 37,
  title: 30,
  option: 26,
  /** The `phone` of 'Cover for Phone'. */
  purpose: 24,
  partOfBrand: 20,
  /** The `belt` of 'Dress with Belt'. */
  extra: 16,
  description: 1,
};
/** 'Lounge Pants' are a little less what `pants` means than 'Blue Pants' are. */
const PART_OF_PHRASE = 2;
const MAX_PHRASE_WORDS = 3;
const MAX_DESCRIPTION_WORDS = 300;
const CLAUSE_START = /(?=\b(?:with|without|for|compatible|including)\b)|[(|[:;]|,(?!\d)|\s[-–—]\s?|[-–—]\s/;
const CONJUNCTION = /\s(?:&|and|\+)\s/;

export interface ProductText {
  /** The title, the brand, the category and the sub-category, a line each. */
  searchText: string;
  description: string;
  optionValues: string[];
}

export interface Token {
  text: string;
  weight: number;
}

type Tokens = Map<string, Token>;

const repeatedTexts = new LRUCache<string, Word[]>({ max: 2_000, memoMethod: wordsOf });

function add(tokens: Tokens, { key, text }: Word, weight: number): void {
  if (weight > (tokens.get(key)?.weight ?? 0)) tokens.set(key, { text, weight });
}

/** Adds each word, and each phrase that the lexicon knows, which takes the weight of its last word. */
function addWords(tokens: Tokens, words: Word[], weightOf: (word: Word) => number): void {
  words.forEach((word, at) => {
    const weight = weightOf(word);
    let own = weight;
    let { key } = word;
    for (let start = at - 1; start >= 0 && start > at - MAX_PHRASE_WORDS; start--) {
      key = (words[start]?.key ?? '') + key;
      if (!lexicon.has(key)) continue;
      add(tokens, { key, text: textOf(words.slice(start, at + 1)) }, weight);
      if (weight === WEIGHTS.head) own = weight - PART_OF_PHRASE;
    }
    add(tokens, word, own);
    if (word.amount) add(tokens, { key: word.amount, text: word.amount }, Math.min(weight, WEIGHTS.extra));
  });
}

function isGoods({ key }: Word): boolean {
  return kindOf(key) === 'goods';
}

function canBeHead(word: Word): boolean {
  return isGoods(word) || (!kindOf(word.key) && word.key.length > 2 && !/\d/.test(word.key));
}

function withoutBrand(words: Word[], brand: Word[]): Word[] {
  const start = words.findIndex((_, at) => brand.every(({ key }, offset) => words[at + offset]?.key === key));
  return start < 0 ? words : words.toSpliced(start, brand.length);
}

/** English puts what a thing is last, before any `with` or `for`. 'Cup & Saucer' is both. */
function addTitle(tokens: Tokens, title: string, brand: Word[]): void {
  const weights = new Map<Word, number>();
  const clauses = title.split(CLAUSE_START).map((text, at) => {
    const parts = text.split(CONJUNCTION).map(wordsOf);
    const words = at === 0 ? withoutBrand(parts.flat(), brand) : parts.flat();
    const opening = at === 0 ? undefined : /^(?:(with|without|including)|for|compatible)\b/.exec(text);
    const weight = !opening ? WEIGHTS.title : opening[1] ? WEIGHTS.extra : WEIGHTS.purpose;
    return { words, weight, partEnds: parts.flatMap((part) => part.slice(-1)) };
  });
  const own = clauses.filter(({ weight }) => weight === WEIGHTS.title);
  const main = own.find(({ words }) => words.some(canBeHead));
  const head = main?.words.findLast(canBeHead);
  if (main && head) {
    const likely = own.find(({ words }) => words.some(isGoods))?.words.findLast(isGoods);
    if (likely) weights.set(likely, WEIGHTS.likelyHead);
    for (const word of main.partEnds.filter(isGoods)) weights.set(word, WEIGHTS.likelyHead);
    weights.set(head, WEIGHTS.head);
  }
  for (const { words, weight } of clauses) addWords(tokens, words, (word) => weights.get(word) ?? weight);
}

function addCategory(tokens: Tokens, name: string): void {
  for (const part of name.split(/[,&/]| and /)) {
    const words = repeatedTexts.memo(part);
    const head = words.findLast(canBeHead);
    addWords(tokens, words, (word) => (word === head ? WEIGHTS.categoryHead : WEIGHTS.option));
  }
}

/** Whom the goods are for counts the same wherever it is said. Boys and girls are kids, and unisex is for both. */
function addAudiences(tokens: Tokens): void {
  const { men, women, boys, girls, kids, unisex, unstated } = AUDIENCE;
  const stated = new Set([...tokens.keys()].flatMap((key) => audienceOf(key) ?? []));
  const put = (key: string, weight: number): void =>
    void tokens.set(key, { text: tokens.get(key)?.text ?? '', weight });
  const isGendered = stated.has(boys) || stated.has(girls);
  if (isGendered) stated.add(kids);
  const implied = stated.has(kids)
    ? isGendered
      ? []
      : [boys, girls]
    : stated.has(unisex)
      ? [men, women]
      : [];
  for (const key of implied) put(key, WEIGHTS.option);
  for (const key of stated) put(key, WEIGHTS.title);
  if (stated.size === 0) put(unstated, WEIGHTS.extra);
}

/** By key. */
export function tokensOf({ searchText, description, optionValues }: ProductText): Tokens {
  const lines = searchText.split('\n');
  const [brandName = '', ...categories] = lines.slice(-3);
  const brand = repeatedTexts.memo(brandName);
  const tokens: Tokens = new Map();
  addTitle(tokens, lines.slice(0, -3).join(' '), brand);
  for (const name of categories) addCategory(tokens, name);
  addAudiences(tokens);
  addWords(tokens, brand, () => WEIGHTS.partOfBrand);
  // People shorten a long brand from its end.
  for (let length = Math.min(2, brand.length); length > 0 && length <= brand.length; length++) {
    const words = brand.slice(0, length);
    add(
      tokens,
      { key: keyOf(words), text: length === brand.length ? brandName : textOf(words) },
      WEIGHTS.brand,
    );
  }
  for (const value of optionValues) addWords(tokens, repeatedTexts.memo(value), () => WEIGHTS.option);
  const limit = tokens.size + MAX_DESCRIPTION_WORDS;
  for (const word of wordsOf(description)) {
    if (tokens.size < limit && !audienceOf(word.key)) add(tokens, word, WEIGHTS.description);
  }
  return tokens;
}
