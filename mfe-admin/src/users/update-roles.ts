import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Roles, User } from '@haat/shared-contracts/users/user';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { useChange, type Change } from '../use-change';

export interface RolesEdit {
  roles: Roles;
  /** The saved roles that the edit began from. */
  basedOn: BasedOn | undefined;
}

export function rolesOf({ isAdmin, isSuperAdmin }: Roles): Roles {
  return { isAdmin, isSuperAdmin };
}

export function sameRoles(one: Roles, other: Roles): boolean {
  return one.isAdmin === other.isAdmin && one.isSuperAdmin === other.isSuperAdmin;
}

/** A super admin is always sent as an admin too, whatever that switch shows. */
export function useUpdateRoles(userId: string): Change<RolesEdit, User> {
  return useChange({
    send: ({ roles: { isAdmin, isSuperAdmin }, basedOn }) =>
      callAsUser<Reply<User>>({
        method: 'PUT',
        url: `/api/users/${userId}`,
        data: { isAdmin: isAdmin || isSuperAdmin, isSuperAdmin },
        basedOn,
      }),
    topics: ['users'],
    failureNotice: 'User Updation is Failed!',
  });
}
