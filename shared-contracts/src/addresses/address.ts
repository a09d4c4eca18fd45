import { object, type InferType } from 'yup';
import { entity, id, text } from '../api/reply-fields';

export const addressFieldsSchema = object({
  /** The recipient. Empty means the account's own name. */
  name: text,
  mobile: text,
  flat: text,
  landmark: text,
  street: text,
  city: text,
  state: text,
  country: text,
  pinCode: text,
}).defined();
export type AddressFields = InferType<typeof addressFieldsSchema>;

export const addressSchema = entity('Address', object({ _id: id }).concat(addressFieldsSchema));
export type Address = InferType<typeof addressSchema>;

/** Where a PIN code is. Each field is empty if it is not known. */
export const placeSchema = object({ city: text, state: text }).defined();
export type Place = InferType<typeof placeSchema>;
