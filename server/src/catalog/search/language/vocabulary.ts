import levenshtein from 'damerau-levenshtein';
import { LRUCache } from 'lru-cache';
import { Column } from '../index/column';
import { byEar, soundKeys } from './sounds';

export interface Spelling {
  text: string;
  key: string;
}

/** A correction compares each pair several times. */
const counted = new LRUCache<string, number>({
  max: 2_000,
  memoMethod(pair) {
    const [a = '', b = ''] = pair.split('\n');
    return levenshtein(a, b).steps;
  },
});

/** Letters too many, too few or wrong, and swaps. */
export function slipsBetween(a: string, b: string): number {
  return a === b ? 0 : counted.memo(`${a}\n${b}`);
}

function lettersOf(text: string): number {
  let letters = 0;
  for (let at = 0; at < text.length; at++) letters |= 1 << (text.charCodeAt(at) & 31);
  return letters;
}

function hasMoreBits(bits: number, count: number): boolean {
  let rest = bits;
  for (let cleared = 0; cleared < count; cleared++) rest &= rest - 1;
  return rest !== 0;
}

/** How many letters of a word have no twin within two places in the other. Up to two, each takes a slip. */
function unsharedLetters(word: string, other: string): number {
  let count = 0;
  for (let at = 0; at < word.length; at++) {
    const twin = other.indexOf(word.charAt(at), at - 2);
    if (twin < 0 || twin > at + 2) count++;
  }
  return count;
}

/** Words and phrases as they are written, to be found by their beginning, their spelling or their sound. */
export class Vocabulary {
  private readonly all: Spelling[] = [];
  private readonly texts = new Set<string>();
  private readonly letters = new Column();
  /** By their first one, two and three letters. */
  private readonly byStart = new Map<string, Spelling[]>();
  private readonly bySound = new Map<string, Spelling[]>();

  add(text: string, key: string): void {
    if (this.texts.has(text) || /\d/.test(text)) return;
    const spelling = { text, key };
    this.texts.add(text);
    this.letters.set(this.all.push(spelling) - 1, lettersOf(text));
    for (const start of new Set([1, 2, 3].map((length) => text.slice(0, length)))) {
      const list = this.byStart.get(start) ?? [];
      list.push(spelling);
      this.byStart.set(start, list);
    }
    if (!/^[a-z -]+$/.test(text)) return;
    for (const sound of this.soundsOf(text)) {
      this.bySound.set(sound, (this.bySound.get(sound) ?? []).concat(spelling));
    }
  }

  private soundsOf(latin: string): string[] {
    return [...soundKeys(latin), `=${byEar(latin)}`];
  }

  beginningWith(start: string): readonly Spelling[] {
    const near = start ? (this.byStart.get(start.slice(0, 3)) ?? []) : this.all;
    return start.length <= 3 ? near : near.filter(({ text }) => text.startsWith(start));
  }

  soundingLike(latin: string): Spelling[] {
    return [...new Set(this.soundsOf(latin).flatMap((sound) => this.bySound.get(sound) ?? []))];
  }

  within(slips: number, typed: string): Spelling[] {
    const letters = lettersOf(typed);
    const near: Spelling[] = [];
    for (let at = 0; at < this.all.length; at++) {
      // Comparing the sets of letters spares nearly every word the slow count.
      const own = this.letters.at(at);
      if (hasMoreBits(letters & ~own, slips) || hasMoreBits(own & ~letters, slips)) continue;
      const spelling = this.all[at];
      if (!spelling || Math.abs(spelling.text.length - typed.length) > slips) continue;
      if (unsharedLetters(typed, spelling.text) <= slips && slipsBetween(typed, spelling.text) <= slips)
        near.push(spelling);
    }
    return near;
  }

  /** The longer words whose beginning is one slip from what was typed. */
  begunWithSlip(typed: string): Spelling[] {
    const letters = lettersOf(typed);
    return this.beginningWith(typed.charAt(0)).filter(
      ({ text }) =>
        text.length > typed.length &&
        !hasMoreBits(letters & ~lettersOf(text.slice(0, typed.length + 1)), 1) &&
        [0, 1].some((extra) => slipsBetween(typed, text.slice(0, typed.length + extra)) <= 1),
    );
  }
}
