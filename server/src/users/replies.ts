import type * as Entities from '@haat/shared-contracts/entities';
import { array, object } from 'yup';
import { entity, flag, id, text, timestamps } from '../openapi/reply-parts';

export const userReply = entity<Entities.User>(
  'User',
  object({
    _id: id,
    username: text,
    email: text,
    imageUrl: text,
    isAdmin: flag,
    isSuperAdmin: flag,
    ...timestamps,
  }),
);

export const usersReply = array(userReply).defined();
