import type { NumberSchema } from 'yup';
import { decimal } from '../api/input-fields';
import { isWholePaise } from '../money';

/** An amount above 0, or null for none. */
export function rupeeLimit(
  label: string,
  max: number,
): NumberSchema<number | null | undefined, object, null, 'd'> {
  return decimal(label)
    .nullable()
    .default(null)
    .moreThan(0, `${label} must be above 0`)
    .max(max, `${label} must be at most ${max.toLocaleString('en-IN')}`)
    .test('decimals', `${label} can have at most two decimals`, (value) => !value || isWholePaise(value));
}
