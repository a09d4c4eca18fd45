import type { NumberSchema } from 'yup';
import { decimal } from '../api/input-fields';
import { isWholePaise } from '../money';
import { grouped } from '../text/grouped';

/** An amount above 0, or null for none. */
export function rupeeLimit(
  label: string,
  max: number,
): NumberSchema<number | null | undefined, object, null, 'd'> {
  return decimal(label)
    .nullable()
    .default(null)
    .moreThan(0, `${label} must be above 0`)
    .max(max, `${label} must be at most ${grouped(max)}`)
    .test('decimals', `${label} can have at most two decimals`, (value) => !value || isWholePaise(value));
}
