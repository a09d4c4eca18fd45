import { ARABIC, FACES, LATIN, type Face } from './faces';

/** Text that one font sets. */
export interface Run {
  face: Face;
  text: string;
}

const JOINERS = /\p{Join_Control}/u;
/** Each Indian script's font has these, and they are shaped with the letters before them. */
const SHARED = /[\p{Join_Control}।॥]/u;
const ARABIC_MARKS = /[\u064b-\u065f]|\u0640|\u0670/u;
const UNPRINTED = /[\p{C}\p{M}\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]/u;
const LOOKALIKES: Record<string, string> = { '‐': '-', '‑': '-', '‒': '–', '≤': '<=', '≥': '>=', '→': '->' };

function faceOf(character: string): Face | undefined {
  return FACES.find(({ covers }) => covers.test(character));
}

/** Emoji and invisible characters are left out. Any other that no font has becomes its plain form, or '?'. */
function substituteFor(character: string): string {
  if (UNPRINTED.test(character)) return '';
  const plain = LOOKALIKES[character] ?? character.normalize('NFKD').replace(/\p{M}/gu, '');
  return [...plain].every((part) => LATIN.covers.test(part)) ? plain : '?';
}

/** Limits stacked marks, which would reach the next line, and turns Urdu digits into Latin ones. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .replace(/[٠-٩۰-۹]/gu, (digit) => String(digit.charCodeAt(0) % 16));
}

export function runsOf(word: string): Run[] {
  const runs: Run[] = [];
  for (const character of word) {
    const last = runs.at(-1);
    const follows =
      last?.face === ARABIC
        ? ARABIC_MARKS.test(character) || JOINERS.test(character)
        : SHARED.test(character);
    const own = last && last.face.family !== LATIN.family && follows ? last.face : faceOf(character);
    const [face, text] = own ? [own, character] : [LATIN, substituteFor(character)];
    if (last?.face === face) last.text += text;
    else if (text) runs.push({ face, text });
  }
  return runs;
}

/** A line's runs from left to right. Urdu words, and the numbers and signs between them, read the other way. */
export function inVisualOrder(runs: Run[]): Run[] {
  const ordered: Run[] = [];
  let leftward: Run[] = [];
  let undecided: Run[] = [];
  for (const run of runs) {
    if (run.face === ARABIC) {
      leftward = [run, ...undecided.reverse(), ...leftward];
      undecided = [];
    } else if (leftward.length > 0 && !/\p{L}/u.test(run.text)) {
      undecided.push(run);
    } else {
      ordered.push(...leftward, ...undecided, run);
      [leftward, undecided] = [[], []];
    }
  }
  return [...ordered, ...leftward, ...undecided];
}
