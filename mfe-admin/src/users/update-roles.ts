import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Roles, User } from '@haat/shared-contracts/entities';
import { useChange, type Change } from '../use-change';

/** A super admin is always sent as an admin too, whatever that switch shows. */
export function useUpdateRoles(userId: string): Change<Roles, User> {
  return useChange({
    send: ({ isAdmin, isSuperAdmin }) =>
      callAsUser<Reply<User>>({
        method: 'PUT',
        url: `/api/users/${userId}`,
        data: { isAdmin: isAdmin || isSuperAdmin, isSuperAdmin },
      }),
    topics: ['users'],
    failureNotice: 'User Updation is Failed!',
  });
}
