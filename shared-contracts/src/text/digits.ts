/** The code point of zero in ASCII, Urdu, India's own scripts and the full-width forms. One to nine follow it. */
const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xff10];

function digitOf(character: string): string {
  const code = character.charCodeAt(0);
  const zero = ZEROS.find((each) => code >= each && code <= each + 9);
  return zero === undefined ? '' : String(code - zero);
}

/** The digits alone, in ASCII: '५६० 001' gives '560001'. */
export function digitsOf(text: string): string {
  return Array.from(text, digitOf).join('');
}

/** Undefined unless the text holds six digits, the first of which is not 0. */
export function pinCodeOf(text: string): string | undefined {
  return /^[1-9]\d{5}$/.exec(digitsOf(text))?.[0];
}

/** The last ten digits, which +91, a leading 0 and spaces do not change. Empty for anything shorter. */
export function mobileKeyOf(mobile: string): string {
  const digits = digitsOf(mobile);
  return digits.length < 10 ? '' : digits.slice(-10);
}
