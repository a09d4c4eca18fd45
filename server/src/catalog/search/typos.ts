/** What a word that the shop does not know may have been meant as. */

import type { ProductIndex } from './index/product-index';
import { WEIGHTS } from './index/product-tokens';
import { lexicon, lexiconWords } from './language/lexicon';
import { byEar, fullSoundKeys, romanise } from './language/sounds';
import { slipsBetween, type Spelling } from './language/vocabulary';
import type { Word } from './language/words';
import { readingsOf, type Reading } from './terms';

/** Short words are one slip from too many others, and a digit or a symbol is typed on purpose. */
const CORRECTABLE = /^[\p{L}\p{M}]{4,30}$/u;
const MIN_LENGTH = { twoSlips: 7, begun: 5 };
const MIN_DIFFERENT_LETTERS = 3;
const MAX_GUESSES = 4;
/** In slips. */
const COSTS = {
  sameByEar: 0.6,
  sameSound: -0.35,
  otherFirstLetter: 0.45,
  begun: 1.9,
  otherForm: 0.1,
  name: -0.25,
  tenfoldUse: -0.12,
};
/** The share of a word's letters that may differ from a word with the same sound. */
const MAX_DIFFERENCE = { typed: 0.34, transliterated: 0.6 };

export interface Guess extends Spelling {
  cost: number;
  readings: Reading[];
  uses: number;
}

export function usesOf({ tokens }: ProductIndex, readings: Reading[]): number {
  return readings.reduce((sum, reading) => sum + ('key' in reading ? tokens.uses(reading.key) : 1), 0);
}

function differenceByEar(a: string, b: string): number {
  const [first, second] = [byEar(a), byEar(b)];
  return slipsBetween(first, second) / Math.max(first.length, second.length);
}

/** Those that find something, likeliest first. */
function likeliest(index: ProductIndex, candidates: (Spelling & { cost: number })[]): Guess[] {
  // Of a key's spellings the map keeps the last: the likeliest, and of equals the shop's own.
  const byKey = new Map(
    candidates
      .toReversed()
      .sort((a, b) => b.cost - a.cost)
      .map((each) => [each.key, each]),
  );
  return [...byKey.values()]
    .map((candidate) => {
      const readings = readingsOf(index, candidate.key);
      const uses = usesOf(index, readings);
      // A word that the shop itself uses is likelier than one that only leads to its words.
      const commonness = Math.log10(1 + (index.tokens.uses(candidate.key) || Math.sqrt(uses)));
      return { ...candidate, readings, uses, cost: candidate.cost + COSTS.tenfoldUse * commonness };
    })
    .filter(({ readings }) => readings.length > 0)
    .sort((a, b) => a.cost - b.cost || (a.text < b.text ? -1 : 1))
    .slice(0, MAX_GUESSES);
}

export function correctionsOf(index: ProductIndex, { text: typed, key }: Word): Guess[] {
  if (!CORRECTABLE.test(typed) || new Set(typed).size < MIN_DIFFERENT_LETTERS) return [];
  const vocabularies = [index.tokens.vocabulary, lexiconWords, index.synonymWords];
  const slips = typed.length >= MIN_LENGTH.twoSlips ? 2 : 1;
  const forms = [...new Set([typed, key, typed.replace(/(?<=[a-rt-z])$/, 's')])].filter((form) =>
    CORRECTABLE.test(form),
  );
  const candidates = forms.flatMap((form) => {
    const isLatin = /^[a-z]+$/.test(form);
    const sounding = new Set(isLatin ? vocabularies.flatMap((each) => each.soundingLike(form)) : []);
    const spelled = vocabularies
      .flatMap((each) => each.within(form === typed ? slips : 1, form))
      .filter(({ text }) => text.length >= MIN_LENGTH.twoSlips - 1 || slipsBetween(form, text) < 2);
    const heard = [...sounding].filter(({ text }) => differenceByEar(form, text) <= MAX_DIFFERENCE.typed);
    return [...spelled, ...heard].map((spelling) => {
      const { text } = spelling;
      const cost =
        Math.min(
          slipsBetween(form, text),
          isLatin ? slipsBetween(byEar(form), byEar(text)) + COSTS.sameByEar : 2,
          2,
        ) + (sounding.has(spelling) ? COSTS.sameSound : text[0] === form[0] ? 0 : COSTS.otherFirstLetter);
      const isSame = isLatin && byEar(form) === byEar(text);
      return {
        ...spelling,
        cost: (isSame ? COSTS.sameByEar : cost) + (form === typed ? 0 : COSTS.otherForm),
      };
    });
  });
  const whole = likeliest(index, candidates);
  if (whole.length > 0 || typed.length < MIN_LENGTH.begun) return whole;
  const begun = index.tokens.vocabulary.begunWithSlip(typed);
  return likeliest(
    index,
    begun.map((spelling) => ({ ...spelling, cost: COSTS.begun })),
  );
}

function consonantsOf(latin: string): string {
  return byEar(latin).replace(/(?<!^)[aeiou]/g, '');
}

/** Each consonant counts as often as it is said, so `kakhagagh` is not `khaki`. */
function consonantsAgree(a: string, b: string): boolean {
  const sounds = fullSoundKeys(a);
  return consonantsOf(a) === consonantsOf(b) || fullSoundKeys(b).some((sound) => sounds.includes(sound));
}

/** For a word in an Indian script: the English words and brands that sound like it, singular or plural. */
export function soundAlikesOf(index: ProductIndex, { text: typed }: Word): Guess[] {
  if (new Set(typed).size === 1) return [];
  const spoken = romanise(typed);
  const inflected = spoken.flatMap((latin) => [`${latin}s`, latin.replace(/(?<=...)(?:[sz]|on|en)$/, '')]);
  const isName = (key: string): boolean =>
    lexicon.has(key) || index.tokens.has(key, (_, weight) => weight >= WEIGHTS.brand);
  const candidates = [...new Set([...spoken, ...inflected])].flatMap((latin) =>
    [index.tokens.vocabulary, lexiconWords]
      .flatMap((each) => each.soundingLike(latin))
      .flatMap(({ text, key }) => {
        const difference = differenceByEar(latin, text);
        if (difference > MAX_DIFFERENCE.transliterated || !consonantsAgree(latin, text)) return [];
        // English spelling says little about vowels, so consonants count twice.
        const cost =
          difference +
          differenceByEar(consonantsOf(latin), consonantsOf(text)) +
          (spoken.includes(latin) ? 0 : COSTS.otherForm) +
          (isName(key) ? COSTS.name : 0);
        return { text, key, cost };
      }),
  );
  return likeliest(index, candidates);
}
