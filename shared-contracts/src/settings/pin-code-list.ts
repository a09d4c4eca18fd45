/** A pasted list of PIN codes and prefixes. India Post writes a code with a space in it, as 560 100. */

import { digitsOf } from '../text/digits';

const GROUP = /[\p{L}\p{M}\p{N}]+/gu;
const THREE_DIGIT_GROUPS = /\b\d{3}(?: +\d{3})+\b/g;

/** With ASCII digits and plain spaces. */
export function plainPinCodes(list: string): string {
  return list.normalize('NFKC').replace(/\p{Nd}/gu, (digit) => digitsOf(digit) || digit);
}

/** No prefix begins with 0, so the pairs in '560 001 400 001' can only be whole codes. */
function arePairs(run: string): boolean {
  const groups = run.split(/ +/);
  if (groups.length === 2) return true;
  return groups.length % 2 === 0 && groups.some((group, index) => index % 2 === 1 && group.startsWith('0'));
}

/** The first run of groups, such as '560 400 110', that could be read as either codes or prefixes. */
export function unclearPinCodes(list: string): string | undefined {
  const run = plainPinCodes(list)
    .match(THREE_DIGIT_GROUPS)
    ?.find((each) => !arePairs(each));
  return run?.split(/ +/).slice(0, 6).join(' ');
}

/** The prefixes and whole codes, each once. Any punctuation or space separates them, except the space within a code. */
export function splitPinCodes(list: string): string[] {
  const joined = plainPinCodes(list).replace(THREE_DIGIT_GROUPS, (run) =>
    run.replace(/(\d{3}) +(\d{3})/g, '$1$2'),
  );
  return [...new Set(joined.match(GROUP))];
}
