import Sanscript from '@indic-transliteration/sanscript';
import doubleMetaphone from 'double-metaphone';
import { LRUCache } from 'lru-cache';

/** In Unicode's order from U+0900, with 128 characters to each. */
const SCRIPTS = 'devanagari bengali gurmukhi gujarati oriya tamil telugu kannada malayalam'.split(' ');

export function scriptOf(word: string): string | undefined {
  return SCRIPTS[(word.charCodeAt(0) - 0x900) >> 7];
}

/** The ways in which a word in an Indian script might be typed in Latin letters. */
export function romanise(word: string): string[] {
  const script = scriptOf(word);
  if (!script) return [word];
  // Sanscript lacks the two vowels that Hindi keeps for English words.
  const native = word.replace(/ॉ/g, 'ो').replace(/ऑ/g, 'ओ').replace(/ॅ/g, 'े');
  const latin = Sanscript.t(native, script, 'iast')
    .replace(/(?<=..[^aāeiīouū])a$/, '')
    .replace(/ṃ(?=[pb])/g, 'm')
    .replace(/ṃ/g, 'n')
    .replace(/ch?/g, 'ch')
    .replace(/[śṣ]/g, 'sh')
    .replace(/ṛ/g, 'ri')
    .normalize('NFD')
    .replace(/[^a-z]/g, '');
  // ज also stands for z, and the y of प्यूमा is not written in English.
  return [
    ...new Set([
      latin,
      latin.replace(/j/g, 'z'),
      latin.replace(/(?<=[^aeiou])y(?=u)|(?<=[aeiou])y(?=a)/g, ''),
    ]),
  ];
}

function evenOut(latin: string): string {
  return latin
    .replace(/ /g, '')
    .replace(/ph/g, 'f')
    .replace(/t?ch+/g, 'C')
    .replace(/c(?=[eiy])/g, 's')
    .replace(/ck|[cq]/g, 'k')
    .replace(/x/g, 'ks')
    .replace(/(?<=[aeo])w(?![aeiou])/g, 'u')
    .replace(/w/g, 'v')
    .replace(/dg/g, 'j')
    .replace(/ng(?=s?$)/, 'n')
    .replace(/z$/, 's')
    .replace(/z/g, 'j')
    .replace(/(?<=[^aeiou])(?:le|el)(?=s?$)/, 'al')
    .replace(/[eo]r(?=s?$)/, 'ar')
    .replace(/(?<=[bdgjktv])h/g, '')
    .replace(/ee|ea|ie/g, 'i')
    .replace(/oo|oe(?=s?$)/g, 'u')
    .replace(/ey$|ai|ay/g, 'e')
    .replace(/y/g, 'i')
    .replace(/(.)\1+/g, '$1');
}

const heard = new LRUCache<string, string>({ max: 2_000, memoMethod: evenOut });

/** Evens out the letters that people choose by ear: `jootey` and `jute` agree, as do `kurtha` and `kurta`. */
export function byEar(latin: string): string {
  return heard.memo(latin);
}

/** Unlike `soundKeys`, these keep a consonant that is said twice. */
export function fullSoundKeys(latin: string): string[] {
  // An Indian speaker says v and w alike, and Metaphone would take a w for a vowel.
  return doubleMetaphone(latin.replace(/ /g, '').replace(/wh?(?=[aeiou])/g, 'v'));
}

export function soundKeys(latin: string): string[] {
  return [...new Set(fullSoundKeys(latin).map((key) => key.replace(/(.)\1+/g, '$1')))];
}
