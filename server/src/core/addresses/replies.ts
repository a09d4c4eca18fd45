import type { Address } from '@haat/shared-contracts/addresses/address';
import { object } from 'yup';
import { entity, id, text } from '@haat/shared-contracts/api/reply-fields';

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
