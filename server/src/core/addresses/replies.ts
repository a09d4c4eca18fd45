import type * as Entities from '@haat/shared-contracts/entities';
import { object } from 'yup';
import { entity, id, text } from '../../platform/openapi/reply-parts';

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
export const addressReply = entity<Entities.Address>('Address', object({ _id: id, ...addressFields }));
