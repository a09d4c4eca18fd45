import { object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { requiredText, text } from './fields';

const max = LIMITS.addressFieldLength;

/** The mobile number and pin code may have any form: the screen hints, and never refuses. */
export const addressSchema = object({
  name: text("Recipient's Name", max).default(''),
  mobile: requiredText('Mobile Number', max),
  flat: requiredText('Flat Name', max),
  landmark: requiredText('Landmark', max),
  street: requiredText('Street Name', max),
  city: requiredText('City', max),
  state: requiredText('State', max),
  country: requiredText('Country', max),
  pinCode: requiredText('Pin Code', max),
});

export type AddressInput = InferType<typeof addressSchema>;
