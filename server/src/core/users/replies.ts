import type * as Entities from '@haat/shared-contracts/entities';
import { array, object } from 'yup';
import { entity, flag, id, text, timestamps } from '../../platform/openapi/reply-parts';

const userFields = {
  _id: id,
  username: text,
  email: text,
  imageUrl: text,
  isAdmin: flag,
  isSuperAdmin: flag,
  ...timestamps,
};

export const userReply = entity<Entities.User>('User', object(userFields));

export const managedUserReply = entity<Entities.ManagedUser>(
  'ManagedUser',
  object({ ...userFields, blocked: flag }),
);

export const usersReply = array(managedUserReply).defined();

export const resetLinkReply = entity<Entities.ResetLink>(
  'ResetLink',
  object({ url: text, expiresAt: timestamps.createdAt }),
);
