import type { Timestamps } from '../api/common';

export interface Roles {
  isAdmin: boolean;
  isSuperAdmin: boolean;
}

export interface User extends Roles, Timestamps {
  _id: string;
  username: string;
  email: string;
  /** Empty until the person uploads a picture. */
  imageUrl: string;
}

/** A user as a super admin sees them. */
export interface ManagedUser extends User {
  /** Blocked from ordering. */
  blocked: boolean;
}

/** A link that sets a user's password, once. */
export interface ResetLink {
  url: string;
  expiresAt: string;
}

/** Another person, as far as anyone may know them. */
export interface UserName {
  _id: string;
  username: string;
}
