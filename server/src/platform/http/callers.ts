import type { User, UserName } from '@haat/shared-contracts/users/user';

/** The logged-in user, with their roles as they are stored now. */
export interface Caller extends User {
  /** The call lists their staff role, so in it they act for the shop. */
  asStaff?: true;
}

/** A team with its deploy token, or a super admin. */
export interface Releaser {
  /** How the history and the audit log name them. */
  actor: UserName | string;
  /** The one bundle that a token serves. Null for a super admin. */
  bundle: string | null;
  publishOnly: boolean;
}
