import type { Roles, StaffRole } from '@haat/shared-contracts/api/access';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi } from '@haat/shared-contracts/browser/http';
import { changeRoles } from '@haat/shared-contracts/users/calls';
import type { User } from '@haat/shared-contracts/users/user';
import { useChange, type Change } from '../use-change';

export interface RolesEdit {
  roles: Roles;
  /** Left out, it stays as it is. Null takes it away. */
  staffRole?: StaffRole | null;
  /** The saved roles that the edit began from. */
  basedOn: BasedOn | undefined;
}

export function rolesOf({ isAdmin, isSuperAdmin }: Omit<Roles, 'staffRole'>): Roles {
  return { isAdmin, isSuperAdmin };
}

export function sameRoles(one: Roles, other: Roles): boolean {
  return one.isAdmin === other.isAdmin && one.isSuperAdmin === other.isSuperAdmin;
}

/** A super admin is always sent as an admin too, whatever that switch shows. */
export function useUpdateRoles(userId: string): Change<RolesEdit, User> {
  return useChange({
    send: ({ roles: { isAdmin, isSuperAdmin }, staffRole, basedOn }) =>
      callApi(changeRoles, {
        params: { userId },
        body: { isAdmin: isAdmin || isSuperAdmin, isSuperAdmin, staffRole },
        basedOn,
      }),
    topics: ['users'],
    failureNotice: 'User Updation is Failed!',
  });
}
