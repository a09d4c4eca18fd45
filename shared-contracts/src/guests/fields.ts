import { MOBILE_FORMAT, readMobile } from '../addresses/address-rules';
import { text, trimmedText } from '../api/input-fields';
import { digitsOf } from '../text/digits';
import { CODE_LENGTH } from './one-time-code';

/** Gives the ten digits, however the number was written. */
export const indianMobile = text('Mobile Number', 30)
  .transform((value: unknown) => (typeof value === 'string' ? (readMobile(value) ?? value) : value))
  .test('mobile', MOBILE_FORMAT, (value) => !value || readMobile(value) !== undefined);

export const oneTimeCode = trimmedText('Code')
  .transform((value: unknown) =>
    typeof value === 'string' && /^[\p{Nd} -]{1,20}$/u.test(value) ? digitsOf(value) : value,
  )
  .matches(new RegExp(`^\\d{${CODE_LENGTH}}$`), {
    message: `Code must be ${CODE_LENGTH} digits`,
    excludeEmptyString: true,
  });
