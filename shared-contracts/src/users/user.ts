import { object, type InferType } from 'yup';
import { STAFF_ROLES } from '../api/access';
import { entity, flag, id, instant, text, timestamps, type person } from '../api/reply-fields';

const userFields = {
  _id: id,
  username: text,
  email: text,
  /** Empty until the user uploads a picture. */
  imageUrl: text,
  isAdmin: flag,
  isSuperAdmin: flag,
  staffRole: text.oneOf(STAFF_ROLES).optional().meta({ description: 'Only for a packer or an accountant.' }),
  ...timestamps,
};

export const userSchema = entity('User', object(userFields));
export type User = InferType<typeof userSchema>;

/** A user as a super admin sees them. `blocked` means blocked from ordering. */
export const managedUserSchema = entity(
  'ManagedUser',
  object({
    ...userFields,
    blocked: flag,
    twoStep: flag.optional().meta({ description: 'Only while two-step login is on.' }),
  }),
);
export type ManagedUser = InferType<typeof managedUserSchema>;

/** A link that sets a user's password, once. */
export const resetLinkSchema = entity('ResetLink', object({ url: text, expiresAt: instant }));
export type ResetLink = InferType<typeof resetLinkSchema>;

/** The part of a user that others may see. */
export type UserName = InferType<typeof person>;
