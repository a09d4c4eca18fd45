import { object, type NumberSchema } from 'yup';
import { decimal, trimmedText } from '../api/input-fields';
import { LIMITS } from '../limits';
import { isWholePaise } from '../money';
import { grouped } from '../text/grouped';

/** Blank means unset. */
function twoDecimals(label: string, max: number): NumberSchema<number | null, object, null, 'd'> {
  return decimal(label)
    .defined()
    .nullable()
    .default(null)
    .min(0, `${label} must be at least 0`)
    .max(max, `${label} must be at most ${grouped(max)}`)
    .test('decimals', `${label} can have at most two decimals`, (value) => !value || isWholePaise(value));
}

export const hsnCode = trimmedText('HSN').matches(/^(\d{4}|\d{6}|\d{8})$/, {
  message: 'HSN must have 4, 6 or 8 digits',
  excludeEmptyString: true,
});

/** A whole rule: what it leaves out is unset. */
export const taxRuleInputSchema = object({
  hsn: hsnCode.default(''),
  rate: twoDecimals('Tax Rate', 100),
  stepAbove: twoDecimals('Higher Rate Above', LIMITS.priceRupees),
  stepRate: twoDecimals('Higher Rate', 100),
})
  .typeError('Tax must be an object')
  .test('whole-step', (rule, { createError, path }) => {
    if (!rule || (rule.stepAbove === null && rule.stepRate === null)) return true;
    const missing = (['rate', 'stepAbove', 'stepRate'] as const).find((field) => rule[field] === null);
    return (
      !missing ||
      createError({
        path: path ? `${path}.${missing}` : missing,
        message: 'A higher rate needs the tax rate, the price above which it applies, and its own rate',
      })
    );
  });
