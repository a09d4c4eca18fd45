import { object, type InferType } from 'yup';
import { shortAddressSchema } from '../addresses/inputs';
import { requiredText, trimmedText } from '../api/input-fields';
import { LIMITS } from '../limits';
import { orderInputSchema } from '../orders/inputs';
import { looksLikeEmail } from '../text/email';
import { indianMobile, oneTimeCode } from './fields';

const mobile = indianMobile.required('Mobile Number is required');

export const guestAddressSchema = shortAddressSchema.shape({
  name: requiredText('Name', LIMITS.addressFieldLength),
  mobile,
});

export const guestOrderSchema = orderInputSchema.omit(['addressId']).shape({
  address: guestAddressSchema.typeError('Address must be an object').required('Address is required'),
  email: trimmedText('Email')
    .default('')
    .test('email', 'Email must look like name@example.in', (value) => !value || looksLikeEmail(value)),
});

export const mobileInputSchema = object({ mobile });

export const claimTargetSchema = object({
  mobile: indianMobile.default('').meta({ description: "Leave it out to prove the account's own e-mail." }),
});

export const claimSchema = claimTargetSchema.shape({ code: oneTimeCode.required('Code is required') });

export type GuestOrderInput = InferType<typeof guestOrderSchema>;
export type ClaimInput = InferType<typeof claimSchema>;
