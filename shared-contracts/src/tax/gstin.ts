import { STATES } from '../addresses/states';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** A state's code, a PAN, the count of that PAN's registrations in the state, Z, and the check digit. */
const FORMAT = /^\d{2}[A-Z]{5}\d{4}[A-Z][1-9A-Z]Z[0-9A-Z]$/;

/** The Luhn algorithm, in base 36. */
function checkDigit(body: string): string {
  const sum = [...body].reduce((total, character, place) => {
    const value = DIGITS.indexOf(character) * (place % 2 === 0 ? 1 : 2);
    return total + Math.floor(value / 36) + (value % 36);
  }, 0);
  return DIGITS.charAt((36 - (sum % 36)) % 36);
}

/** A seller's GSTIN, in capitals. Whether it was ever issued, only the GST portal knows. */
export function isGstin(text: string): boolean {
  return (
    FORMAT.test(text) &&
    STATES.some(({ code }) => text.startsWith(code)) &&
    text.endsWith(checkDigit(text.slice(0, 14)))
  );
}
