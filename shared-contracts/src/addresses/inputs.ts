import { object, type StringSchema } from 'yup';
import { requiredText, text } from '../api/input-fields';
import { LIMITS } from '../limits';
import {
  addressProblems,
  isIndia,
  PIN_CODE_FORMAT,
  readMobile,
  readPinCode,
  type AddressProblem,
} from './address-rules';

const max = LIMITS.addressFieldLength;

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** In an Indian address the field is tidied by `read`, and refused if no courier could use it. */
function checkedInIndia(
  field: AddressProblem['field'],
  label: string,
  read: (typed: string) => string | undefined,
): StringSchema<string> {
  return requiredText(label, max)
    .when('country', {
      is: (country: unknown) => isIndia(textOf(country)),
      then: (schema) => schema.transform((value: unknown) => read(textOf(value)) ?? value),
    })
    .test('deliverable', (value, context) => {
      if (!value) return true;
      const { state, country } = context.parent as Record<string, unknown>;
      const address = {
        mobile: '',
        pinCode: '',
        state: textOf(state),
        country: textOf(country),
        [field]: value,
      };
      const problem = addressProblems(address).find((each) => each.field === field);
      return !problem || context.createError({ message: problem.message });
    });
}

export const addressInputSchema = object({
  name: text("Recipient's Name", max).default(''),
  mobile: checkedInIndia('mobile', 'Mobile Number', readMobile).meta({
    description:
      'In India, 10 digits that start with 6 to 9. Spaces, dashes, +91 and a leading 0 are dropped.',
  }),
  flat: requiredText('Flat Name', max),
  landmark: requiredText('Landmark', max),
  street: requiredText('Street Name', max),
  city: requiredText('City', max),
  state: requiredText('State', max),
  country: requiredText('Country', max),
  pinCode: checkedInIndia('pinCode', 'Pin Code', readPinCode).meta({
    description: "In India, 6 digits that begin as the state's PIN codes do.",
  }),
});

/** As the one-page checkout takes it: the landmark may be left out. */
export const shortAddressSchema = addressInputSchema.shape({ landmark: text('Landmark', max).default('') });

export const pinCodeSchema = object({
  pinCode: requiredText('Pin Code', 20)
    .transform((value: unknown) => readPinCode(textOf(value)) ?? value)
    .matches(/^[1-9]\d{5}$/, PIN_CODE_FORMAT),
});
