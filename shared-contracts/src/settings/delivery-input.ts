import { array, object, type NumberSchema } from 'yup';
import { decimal, flag, requiredText, wholeNumber } from '../api/input-fields';
import { LIMITS } from '../limits';
import { isWholePaise } from '../money';
import { grouped } from '../text/grouped';
import { splitPinCodes } from './pin-code-list';
import { pinCodes } from './pin-codes-input';
import { rupeeLimit } from './rupee-limit';
import { SETTINGS_LIMITS } from './settings';

function charge(label: string): NumberSchema {
  return decimal(label)
    .min(0, `${label} must be at least 0`)
    .max(SETTINGS_LIMITS.charge, `${label} must be at most ${grouped(SETTINGS_LIMITS.charge)}`)
    .test('decimals', `${label} can have at most two decimals`, (value) => !value || isWholePaise(value));
}

const nullAsUnset = (value: unknown): unknown => value ?? undefined;
const freeFrom = rupeeLimit('Free From', LIMITS.priceRupees);
const days = wholeNumber('Days to Deliver', 0, SETTINGS_LIMITS.deliveryDays).nullable().default(null);

const zoneInputSchema = object({
  name: requiredText('Zone Name', SETTINGS_LIMITS.nameLength),
  pinCodes: pinCodes.test('some', 'A zone needs at least one PIN code', (list) => list !== ''),
  fee: charge('Delivery Charge').nullable().default(null),
  freeFrom,
  days,
})
  .typeError('A zone must be an object')
  .required('A zone must be an object');

/** It also sees zones that fail their own checks. */
function zonesFault(zones: unknown[]): string | undefined {
  const seen = new Set<string>();
  for (const zone of zones) {
    const { pinCodes: list } = (zone ?? {}) as Record<string, unknown>;
    for (const code of typeof list === 'string' ? splitPinCodes(list) : []) {
      if (seen.has(code)) return `${code} is in two zones. Keep it in one`;
      seen.add(code);
    }
    if (seen.size > SETTINGS_LIMITS.pinCodes)
      return `The zones can list at most ${grouped(SETTINGS_LIMITS.pinCodes)} codes in all`;
  }
  return undefined;
}

export const delivery = object({
  fee: charge('Delivery Charge').transform(nullAsUnset).default(0),
  freeFrom,
  codFee: charge('Cash on Delivery Fee').transform(nullAsUnset).default(0),
  roundToRupee: flag('Round to the Rupee').default(false),
  days,
  zones: array(zoneInputSchema)
    .typeError('Zones must be a list')
    .max(SETTINGS_LIMITS.zones, `There can be at most ${SETTINGS_LIMITS.zones} zones`)
    .default([])
    .test('codes', (zones, { createError }) => {
      const fault = zonesFault(zones);
      return !fault || createError({ message: () => fault });
    }),
});
