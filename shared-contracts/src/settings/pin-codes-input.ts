import { trimmedText } from '../api/input-fields';
import { grouped } from '../text/grouped';
import { plainPinCodes, splitPinCodes, unclearPinCodes } from './pin-code-list';
import { SETTINGS_LIMITS } from './settings';

/** Splitting '560001-560099' would serve other places than were meant. */
const RANGE = /(?:^|\D)(\d{1,6} ?(?:[-–—]|\.\.+) ?\d{1,6})/;

function pinCodesFault(list: string): string | null {
  const [, range] = RANGE.exec(plainPinCodes(list)) ?? [];
  if (range)
    return `${range} looks like a range. Give the digits that its codes begin with, or list each code`;
  const unclear = unclearPinCodes(list);
  if (unclear) return `${unclear} could be whole PIN codes or their first digits. Put a comma after each one`;
  const codes = splitPinCodes(list);
  const bad = codes.find((code) => !/^[1-9]\d{0,5}$/.test(code));
  if (bad) return `'${Array.from(bad).slice(0, 20).join('')}' is not a PIN code or the start of one`;
  if (codes.length > SETTINGS_LIMITS.pinCodes) {
    return `PIN Codes can list at most ${grouped(SETTINGS_LIMITS.pinCodes)} codes`;
  }
  return list !== '' && codes.length === 0
    ? 'PIN Codes must hold digits, or be empty to deliver everywhere'
    : null;
}

function isCodeList(value: unknown): value is (string | number)[] {
  return Array.isArray(value) && value.every((code) => typeof code === 'string' || typeof code === 'number');
}

export const pinCodes = trimmedText('PIN Codes')
  .transform((value: unknown) => (isCodeList(value) ? value.join(',') : value))
  .default('')
  .meta({ description: 'Whole codes and prefixes, with any separators. An array of them is taken too.' })
  .test('codes', (list, { createError }) => {
    const fault = pinCodesFault(list);
    return fault === null || createError({ message: () => fault });
  });
