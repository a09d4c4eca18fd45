import type { Address } from '@haat/shared-contracts/addresses/address';
import { entity, id, text } from '@haat/shared-contracts/api/reply-fields';
import { object } from 'yup';

export const addressFields = {
  name: text,
  mobile: text,
  flat: text,
  landmark: text,
  street: text,
  city: text,
  state: text,
  country: text,
  pinCode: text,
};
export const addressReply = entity<Address>('Address', object({ _id: id, ...addressFields }));
