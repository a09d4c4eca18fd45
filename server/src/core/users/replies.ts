import { entity, flag, id, text, timestamps } from '@haat/shared-contracts/api/reply-fields';
import type { ManagedUser, ResetLink, User } from '@haat/shared-contracts/users/user';
import { array, object } from 'yup';

const userFields = {
  _id: id,
  username: text,
  email: text,
  imageUrl: text,
  isAdmin: flag,
  isSuperAdmin: flag,
  ...timestamps,
};

export const userReply = entity<User>('User', object(userFields));

export const managedUserReply = entity<ManagedUser>('ManagedUser', object({ ...userFields, blocked: flag }));

export const usersReply = array(managedUserReply).defined();

export const resetLinkReply = entity<ResetLink>(
  'ResetLink',
  object({ url: text, expiresAt: timestamps.createdAt }),
);
