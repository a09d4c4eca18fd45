/** Advice on a value that looks wrong for India. It never stops a save. */

const MOBILE = /^(\+91|0091|91|0)?[6-9]\d{9}$/;
const PIN_CODE = /^[1-9]\d{5}$/;

function looksWrong(value: string, pattern: RegExp): boolean {
  return value.trim() !== '' && !pattern.test(value.replace(/[\s()-]/g, ''));
}

export function mobileHint(mobile: string): string | undefined {
  return looksWrong(mobile, MOBILE) ? 'Check this: 10 digits, starting with 6 to 9.' : undefined;
}

export function pinCodeHint(pinCode: string): string | undefined {
  return looksWrong(pinCode, PIN_CODE) ? 'Check this: 6 digits, not starting with 0.' : undefined;
}
