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

/** From Devanagari to Malayalam. Each script has a block of 128 characters. */
const INDIAN_LETTER = /[\u0900-\u0d7f]/g;
const JOINERS = ['\u200c', '\u200d'];

/** The replacements that fold a text far enough to find this folded word in it. None unless it is in an Indian script. */
export function foldsToFind(folded: string): [from: string, to: string][] {
  const blocks = new Set(folded.match(INDIAN_LETTER)?.map((letter) => letter.charCodeAt(0) & ~127));
  if (blocks.size === 0) return [];
  return [...blocks]
    .flatMap((start) => Array.from({ length: 128 }, (_, at) => String.fromCharCode(start + at)))
    .concat(JOINERS)
    .filter((letter) => letter.normalize('NFKC') === letter)
    .map((letter): [string, string] => [letter, fold(letter)])
    .filter(([from, to]) => from !== to && (to === '' || [...to].some((part) => folded.includes(part))));
}
