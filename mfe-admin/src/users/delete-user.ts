import { callApi } from '@haat/shared-contracts/browser/http';
import { deleteUser } from '@haat/shared-contracts/users/calls';
import type { ManagedUser } from '@haat/shared-contracts/users/user';
import type { RowToDelete } from '../tables/use-row-deletion';
import { useChange, type Change } from '../use-change';

/** Two people can have one name, so the dialog also gives the e-mail. */
export function userToDelete({
  _id,
  username,
  email,
  isAdmin,
  isSuperAdmin,
  blocked,
}: ManagedUser): RowToDelete {
  const address = email.toLowerCase();
  return {
    id: _id,
    name: username,
    note: blocked ? `${address}. Their mobile numbers stay blocked.` : address,
    basedOn: { isAdmin, isSuperAdmin, blocked },
  };
}

export function useDeleteUser(): Change<RowToDelete, unknown> {
  return useChange({
    send: ({ id, basedOn }) => callApi(deleteUser, { params: { userId: id }, basedOn }),
    topics: ['users'],
    failureNotice: 'User Deletion is Failed!',
  });
}
