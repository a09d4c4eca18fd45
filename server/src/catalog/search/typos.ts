import { fold } from '../../platform/database/fold';
import type { ProductIndex } from './index/product-index';
import { matchTerms, type Term } from './match-words';

/** Short words are one typo from too many others, and a digit or a symbol is typed on purpose. */
const CORRECTABLE = /^[\p{L}\p{M}]{4,}$/u;
const LEAST_HALF_TYPED = 5;
const LETTERS = /[\p{L}\p{M}\u200c\u200d]+/gu;
const EDGES = /^[^\p{L}\p{M}\p{N}]+|[^\p{L}\p{M}\p{N}\u200c\u200d]+$/gu;

/** The reading that assumes least wins. A word that is only begun assumes more than a whole one. */
const COSTS = { whole: 1_000, begun: 1_001 };

interface Spelling {
  text: string;
  cost: number;
}

/** One letter too many, too few or wrong, or two swapped: in the whole word, or in a beginning of it. */
export function oneTypoFrom(typed: string, word: string): 'whole' | 'begun' | undefined {
  let same = 0;
  while (same < typed.length && typed[same] === word[same]) same++;
  const swapped = typed[same] === word[same + 1] && typed[same + 1] === word[same];
  const fits = (typedSkips: number, wordSkips: number): boolean =>
    word.startsWith(typed.slice(same + typedSkips), same + wordSkips);
  const extra = word.length - typed.length;
  const fitsByExtra = [fits(1, 0), fits(1, 1) || (swapped && fits(2, 2)), fits(0, 1)];
  if (fitsByExtra[extra + 1]) return 'whole';
  return fitsByExtra.includes(true) ? 'begun' : undefined;
}

/** `(over-ear)` may have been meant as `over-ear`, `over` or `ear`. */
function readingsOf(spelled: string): string[] {
  return /^[a-z]*$/.test(spelled)
    ? [spelled]
    : [spelled.replace(EDGES, ''), ...(spelled.match(LETTERS) ?? [])];
}

/** By word of the dictionary, what may have been meant. */
function spellingsNear({ words }: ProductIndex, typed: string): Map<number, Spelling> {
  const near = new Map<number, Spelling>();
  const part = fold(typed);
  if (!CORRECTABLE.test(part)) return near;
  // One typo leaves whole either what is before the middle letter or what is after it.
  const middle = Math.floor(part.length / 2);
  for (const word of [part.slice(0, middle), part.slice(middle + 1)].flatMap((half) =>
    words.containing(half),
  )) {
    for (const text of readingsOf(words.spellingOf(word))) {
      const fit = oneTypoFrom(part, fold(text));
      if (!fit || (fit === 'begun' && part.length < LEAST_HALF_TYPED)) continue;
      if (COSTS[fit] < (near.get(word)?.cost ?? Infinity)) near.set(word, { text, cost: COSTS[fit] });
    }
  }
  return near;
}

interface Guess {
  asTyped: Spelling;
  exact: Term;
  near: Map<number, Spelling>;
}

function widened({ exact, near }: Guess): Term {
  const points = exact.points.slice();
  for (const word of near.keys()) points[word] ||= 1;
  return { ...exact, points, words: [...new Set([...exact.words, ...near.keys()])] };
}

function spellingIn(
  { words: { runs } }: ProductIndex,
  slot: number,
  { asTyped, exact, near }: Guess,
): Spelling {
  if (exact.slots.has(slot)) return asTyped;
  let best: Spelling | undefined;
  for (let use = runs.start.at(slot); use < runs.end.at(slot); use++) {
    const word = runs.values.at(use);
    if (exact.points[word]) return asTyped;
    const spelling = near.get(word);
    if (spelling && spelling.cost < (best?.cost ?? Infinity)) best = spelling;
  }
  return best ?? asTyped;
}

/** The query that finds something with the fewest corrections; among equals, the one that most products suggest. */
export function correctQuery(
  index: ProductIndex,
  typed: { word: string; term: Term }[],
  categoryId?: string,
): string | undefined {
  const guesses: Guess[] = [];
  for (const { word, term } of typed) {
    const near = spellingsNear(index, word);
    if (near.size + term.words.length + term.slots.size === 0) return undefined;
    guesses.push({ asTyped: { text: word, cost: 0 }, exact: term, near });
  }
  const readings = new Map<string, { text: string; cost: number; votes: number }>();
  for (const slot of matchTerms(index, guesses.map(widened), categoryId).slots) {
    const spellings = guesses.map((guess) => spellingIn(index, slot, guess));
    const text = spellings.map((spelling) => spelling.text).join(' ');
    const cost = spellings.reduce((sum, spelling) => sum + spelling.cost, 0);
    readings.set(text, { text, cost, votes: (readings.get(text)?.votes ?? 0) + 1 });
  }
  return [...readings.values()].sort(
    (a, b) => a.cost - b.cost || b.votes - a.votes || (a.text < b.text ? -1 : 1),
  )[0]?.text;
}
