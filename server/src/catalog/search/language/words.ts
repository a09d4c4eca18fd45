/** Cuts a text into words, the same way for products and for queries. */

import { LRUCache } from 'lru-cache';
import { singular } from 'pluralize';
import { fold } from '../../../platform/database/fold';
import { searchText, splitWords } from '../../../platform/database/search';
import { SMALL_WORDS, SPELLINGS, UNITS } from './word-lists/spellings';

export interface Word {
  text: string;
  /** The same for every spelling of the word, singular or plural. */
  key: string;
  /** For a quantity such as `5 litre`, its number. */
  amount?: string;
}

const WORD = /(?:[\p{L}\p{M}\p{N}]|(?<=\d)\.(?=\d))+(?:%|\+\+)?/gu;
const LETTERS_OR_DIGITS = /[\d.]+|[^\d.]+/g;
const NUMBER = /^\d+(\.\d+)?$/;
/** Other words are their own stems, which spares them the library's many rules. */
const MAY_CHANGE = /^(?=[a-z]{3,}$).*(?:s$|ie$|men$|children$|feet$|teeth$|iz|our)/;
const stems = new LRUCache<string, string>({ max: 10_000 });

export function linesOf(list: string): string[] {
  return list.trim().split('\n');
}

export function plainText(text: string): string {
  return fold(searchText(text)).replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966));
}

function stemOf(word: string): string {
  if (!MAY_CHANGE.test(word)) return word;
  const known = stems.get(word);
  if (known) return known;
  // Twice, so that `mens` meets `men`. The endings are those on which plurals, or Britain and America, disagree.
  const stem = singular(singular(word))
    .replace(/(?<=[aeiou]ri)s$/, '')
    .replace(/(?<=...)ie$/, 'y')
    .replace(/(?<=...)iz(?=e[rd]?$|ing$)/, 'is')
    .replace(/(?<=...)our(?=$|ed$|ful$|ite$)/, 'or');
  stems.set(word, stem);
  return stem;
}

const spellings = new Map(
  linesOf(SPELLINGS).flatMap((line) => {
    const [first = '', ...others] = line.split(', ').map((each) => each.split(' ').map(stemOf).join(' '));
    return others.map((other) => [other, first] as const);
  }),
);
const pairStarts = new Set([...spellings.keys()].flatMap((each) => each.split(' ').slice(0, -1)));

const units = new Map(
  linesOf(UNITS).flatMap((line) => {
    const [names = '', size] = line.split(' = ');
    const [factor = '1', unit = names.split(', ')[0]] = size?.split(' ') ?? [];
    return names.split(', ').map((name) => [stemOf(fold(name)), { factor: Number(factor), unit }] as const);
  }),
);

const smallWords = new Set(splitWords(plainText(SMALL_WORDS)));

export function isUnit(text: string): boolean {
  return units.has(stemOf(text)) || units.has(text.replace(/(?<=..)s$/, ''));
}

/** `iphone15` and `5kg` are two words, but a code such as `s24` or `pan713` is one. */
function partsOf(word: string): string[] {
  if (!/\d/.test(word) || /\p{L}\d{3}/u.test(word)) return [word];
  const parts = word.replace(/(?<=^\d+)in$/, 'inch').match(LETTERS_OR_DIGITS) ?? [];
  const isWord = (part: string, at: number): boolean =>
    NUMBER.test(part) || /^\p{L}{3,}$/u.test(part) || (at > 0 && isUnit(part));
  return parts.length <= 4 && parts.every(isWord) ? parts : [word];
}

function textsOf(text: string): string[] {
  const joined = plainText(text)
    .replace(/(?<=\d) ?(?:"|''|′′)/g, ' inch ')
    .replace(/'s\b|'|(?<=\d),(?=\d\d)|(?<=\b[a-z])[.&](?=[a-z]\b)/g, '');
  const words = joined.match(WORD) ?? [];
  return /\d/.test(joined) ? words.flatMap(partsOf) : words;
}

/** The words that say something about the goods, in order. */
export function wordsOf(source: string): Word[] {
  const texts = textsOf(source);
  const words: Word[] = [];
  for (let at = 0; at < texts.length; at++) {
    const [text = '', next] = [texts[at], texts[at + 1]];
    const stem = stemOf(text);
    const unit = next && NUMBER.test(text) ? units.get(stemOf(next)) : undefined;
    const pair = next && pairStarts.has(stem) ? spellings.get(`${stem} ${stemOf(next)}`) : undefined;
    if (unit) {
      const key = `${Number((Number(text) * unit.factor).toFixed(3))}${unit.unit}`;
      words.push({ text: `${text} ${texts[++at]}`, key, amount: text });
    } else if (pair) {
      words.push({ text: `${text}${text.length === 1 ? '-' : ' '}${texts[++at]}`, key: pair });
    } else if (!smallWords.has(text)) {
      words.push({ text, key: spellings.get(stem) ?? stem });
    }
  }
  return words;
}

/** A phrase has the key of its words written as one, so `bed sheet` meets `bedsheet`. */
export function keyOf(words: Word[]): string {
  return words.reduce((joined, { key }) => joined + key, '');
}

export function textOf(words: Word[]): string {
  return words.map(({ text }) => text).join(' ');
}
