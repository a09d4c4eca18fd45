import { digitsOf } from './digits';

const UNITS = /^(?:₹|rs\.?|inr)\s*|\s*(?:\/-|%|₹|rs\.?|rupees)$/gi;
const PLAIN = /^-?(\d+\.?\d*|\.\d+)$/;
/** Indian or Western grouping. `2,6` is neither, and may mean 2.6, so it is not read. */
const GROUPED = /^-?([1-9]\d?(,\d\d)*|[1-9]\d{0,2}(,\d{3})*),\d{3}(\.\d*)?$/;

/** Reads a number as people type it: `2,600`, `₹5000`, `Rs. 50/-`, `5%` or `५००`. Undefined for anything else. */
export function readNumber(text: string): number | undefined {
  const bare = text
    .trim()
    .replace(UNITS, '')
    .replace(/\p{Nd}/gu, (digit) => digitsOf(digit) || digit);
  return PLAIN.test(bare) || GROUPED.test(bare) ? Number(bare.replace(/,/g, '')) : undefined;
}
