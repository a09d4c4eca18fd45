import { searchText } from '../database/search';

const BEYOND_ASCII = /[\u0080-\uffff]/;

/** Latin accents, the nukta of each Indian script, joiners and the like: typed by some people and not by others. */
const OPTIONAL =
  /[\u0300-\u036f]|\u093c|\u09bc|\u0a3c|\u0abc|\u0b3c|\u0c3c|\u0cbc|\p{Default_Ignorable_Code_Point}/gu;

/** Letters with two spellings: chandrabindu, khanda ta, the chillus, and the final sigma. */
const RESPELLED: Record<string, string> = {
  '\u0901': '\u0902',
  ৎ: 'ত্',
  ൺ: 'ണ്',
  ൻ: 'ന്',
  ർ: 'ര്',
  ൽ: 'ല്',
  ൾ: 'ള്',
  ൿ: 'ക്',
  ς: 'σ',
};
const TO_RESPELL = new RegExp(Object.keys(RESPELLED).join('|'), 'g');

/** One form for all the ways to type a word of a `search_text`. Any part of a word folds to a part of its form. */
export function fold(word: string): string {
  if (!BEYOND_ASCII.test(word)) return word;
  return word
    .normalize('NFD')
    .replace(OPTIONAL, '')
    .replace(TO_RESPELL, (letter) => RESPELLED[letter] ?? letter);
}

export function splitWords(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The distinct words of a query, as a `search_text` would hold them. */
export function wordsOfQuery(query = ''): string[] {
  return [...new Set(splitWords(searchText(query)))].filter((word) => fold(word) !== '');
}
