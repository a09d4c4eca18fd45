/** Numbers as people write them. */

import { digitsOf } from '@haat/shared-contracts/text/digits';

export type DecimalMark = '.' | ',';

/** What a column's other cells show. */
export interface Convention {
  mark?: DecimalMark;
  /** It has numbers such as 1299.000, so 4.200 means 4.2. */
  longFractions?: boolean;
}

/** `fault` completes a sentence that begins with the cell. */
export type NumberReading = number | { fault: string };

const NO_NUMBER = { fault: 'is not a number' };
const MAX_NUMBER_LENGTH = 60;
// A file saved as Windows-1252 has ? for ₹.
const BEFORE = /^(-?)\s*(?:₹|₨|\?|r[se]\.?|inr\.?|रु\.?|रू\.?)\s*/i;
const AFTER = /\s*(?:₹|rs\.?|inr|rupees?|\/[-=]|[.,]-|only|each|pcs?\.?|pieces?|nos?\.?|units?)$/i;
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const FORMS: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[, ]\d{2,3})*[, ]\d{3})(?:\.(\d*))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d+))?$/,
};

/** Without currency and unit. A negative number starts with a minus. */
function bareNumber(text: string): string {
  if (/^[\d.,]*$/.test(text)) return text;
  return text
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => digitsOf(digit) || digit)
    .replace(/^['+]/, '')
    .replace(/[\s'’]+/g, ' ')
    .replace(/^[−–]/, '-')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(BEFORE, '$1')
    .replace(AFTER, '')
    .replace(AFTER, '')
    .replace(/^(.*\d)-$/, '-$1')
    .trim();
}

function readWith(mark: DecimalMark, digits: string): number | undefined {
  const match = /\d/.test(digits) && FORMS[mark].exec(digits);
  return match ? Number(`${match[1]?.replace(/\D/g, '') || 0}.${match[2] || 0}`) : undefined;
}

/** The convention that this cell proves, if it can be read in only one. */
export function conventionShownBy(text: string): Convention | undefined {
  if (text.length > MAX_NUMBER_LENGTH || !/[.,]/.test(text)) return undefined;
  const digits = bareNumber(text.trim()).replace(/^-/, '');
  const [mark, other] = (['.', ','] as const).filter((each) => FORMS[each].test(digits));
  if (!mark || other) return undefined;
  return { mark, longFractions: digits.at(-4) === mark };
}

function readAmbiguous(digits: string, { mark, longFractions }: Convention): NumberReading {
  const thousands = Number(digits.replace(/\D/, ''));
  const fraction = thousands / 1000;
  // With nothing else to go by, a comma separates thousands, as everywhere in India.
  if (!digits.includes(mark ?? '.')) return thousands;
  if (mark && (longFractions || !digits.endsWith('0'))) return fraction;
  return {
    fault: `could mean ${thousands} or ${fraction}. Write it with no separator, or with two decimals`,
  };
}

function readUnsigned(digits: string, convention: Convention): NumberReading {
  if (AMBIGUOUS.test(digits)) return readAmbiguous(digits, convention);
  const mark = convention.mark ?? '.';
  const usual = readWith(mark, digits);
  if (usual !== undefined) return usual;
  const other = readWith(mark === '.' ? ',' : '.', digits);
  if (other === undefined) return NO_NUMBER;
  // Among decimal points, 12,50 could be a typing mistake for 1,250.
  if (!convention.mark || !/^\d*[.,]\d+$/.test(digits)) return other;
  const [own, theirs] = mark === '.' ? ['comma', 'point'] : ['point', 'comma'];
  return {
    fault: `has a decimal ${own}, but other numbers in the file have a decimal ${theirs}. Write them alike`,
  };
}

export function readNumber(text: string, convention: Convention): NumberReading {
  if (text.length > MAX_NUMBER_LENGTH) return NO_NUMBER;
  if (/^\d+$/.test(text)) return Number(text);
  if (/\d/.test(text) && /[$€£¥]|usd|eur|gbp/i.test(text)) return { fault: 'is not in rupees' };
  // Excel's Scientific format keeps three digits. Other programs write all that there are.
  if (/^\d[.,]\d\de\+0*[1-9]\d*$/i.test(text))
    return { fault: 'is in scientific form, which may have lost digits. Write it in full' };
  if (/^\d([.,]\d+)?e[+-]?\d+$/i.test(text)) return Number(text.replace(',', '.'));
  const bare = bareNumber(text);
  const negative = bare.startsWith('-');
  const reading = readUnsigned(negative ? bare.slice(1).trim() : bare, convention);
  return negative && typeof reading === 'number' && reading > 0 ? -reading : reading;
}
