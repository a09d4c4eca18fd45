/**
 * The built-in shopping words. A line of a word list reads `a, b > c, d`: a and b mean the same, and either also finds
 * c and d, which are narrower or near. A word alone on its line is only made known.
 */

import { Vocabulary } from './vocabulary';
import { ELECTRONICS } from './word-lists/electronics';
import { FASHION } from './word-lists/fashion';
import { HOUSEHOLD } from './word-lists/household';
import { AUDIENCES, COLOURS, QUALITIES } from './word-lists/qualities';
import { keyOf, linesOf, textOf, wordsOf, type Word } from './words';

export type WordKind = 'goods' | 'audience' | 'colour' | 'quality';

export interface Entry {
  kind: WordKind;
  same: Word[][];
  narrower: Word[][];
}

const LISTS: [WordKind, string][] = [
  ['audience', AUDIENCES],
  ['colour', COLOURS],
  ['quality', QUALITIES],
  ['goods', FASHION],
  ['goods', ELECTRONICS],
  ['goods', HOUSEHOLD],
];

const entries = new Map<string, Entry>();
/** By key. */
export const lexicon: ReadonlyMap<string, Entry> = entries;
export const lexiconWords = new Vocabulary();

function entryOf(phrase: Word[], kind: WordKind): Entry {
  const key = keyOf(phrase);
  const entry = entries.get(key) ?? { kind, same: [], narrower: [] };
  entries.set(key, entry);
  lexiconWords.add(textOf(phrase), key);
  return entry;
}

const narrowerPhrases: { phrase: Word[]; kind: WordKind }[] = [];
for (const [kind, list] of LISTS) {
  for (const line of linesOf(list)) {
    const [same = [], narrower = []] = line.split(' > ').map((side) => side.split(', ').map(wordsOf));
    for (const phrase of same) {
      const entry = entryOf(phrase, kind);
      entry.same.push(...same);
      entry.narrower.push(...narrower);
    }
    narrowerPhrases.push(...narrower.map((phrase) => ({ phrase, kind })));
  }
}
// Last, so that a word takes its kind from its own line.
for (const { phrase, kind } of narrowerPhrases) entryOf(phrase, kind);

export function kindOf(key: string): WordKind | undefined {
  return entries.get(key)?.kind;
}

/** The one key for all the words that name an audience, such as `women` for `ladies`. */
export function audienceOf(key: string): string | undefined {
  const entry = entries.get(key);
  return entry?.kind === 'audience' ? keyOf(entry.same[0] ?? []) : undefined;
}

export const AUDIENCE = {
  men: keyOf(wordsOf('men')),
  women: keyOf(wordsOf('women')),
  boys: 'boy',
  girls: 'girl',
  kids: 'kid',
  unisex: 'unisex',
  /** For goods that do not say. No typed word has this key. */
  unstated: '?',
};
