/**
 * A spreadsheet runs `=1+1`, and rewrites `00417`, `1E5` or `8-10`. An apostrophe in front keeps such a cell as
 * text, and is still there when the spreadsheet saves the file.
 */

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const TRUTH = /^(?:true|false)$/i;
const MONTHS =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|' +
  'sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';
const NUMBER_OR_DATE = new RegExp(
  String.raw`^(?=.*\p{Nd})(?:[\p{Nd}\s.,:/%()₹$€£+-]|(?<=[\d.])[et]|(?<=\s)[ap]|[ap]m|rs|${MONTHS}){1,200}$`,
  'iu',
);
/** Shown and saved just as it is written. From twelve digits on, Excel turns to 1.23457E+11. */
const SHORT_WHOLE_NUMBER = /^(?:0|[1-9]\d{0,10})$/;

/**
 * What is left of letters that were saved in an encoding that lacks them, and of Indian letters or ₹ in a file of mixed
 * encodings. An apostrophe in front marks such text as intended.
 */
export const LOST_LETTERS = /^\?\?|[ (]\?{3}|\uFFFD|à[¤-µ]|â‚¹/;

/** Asks for a field to be emptied. With an apostrophe in front, it is ordinary text. */
export const CLEAR = /^[[(]clear[\])]$/i;

/** Looks past apostrophes, so that text which only looks guarded gets a guard of its own. */
function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  if (SHORT_WHOLE_NUMBER.test(bare)) return bare !== text;
  return [FORMULA, TRUTH, NUMBER_OR_DATE, LOST_LETTERS, CLEAR].some((pattern) => pattern.test(bare));
}

export function guardText(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** For a file that a program will read, which would keep the apostrophe as part of a code such as 00417. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** The exact reverse of `guardText`. Shopify and WooCommerce guard their cells in the same way. */
export function unguardText(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell;
}
