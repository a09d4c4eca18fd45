import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useChange, type Change } from '../use-change';

export function useDeleteUser(): Change<string, unknown> {
  return useChange({
    send: (userId) => callAsUser<Reply<unknown>>({ method: 'DELETE', url: `/api/users/${userId}` }),
    topics: ['users'],
    failureNotice: 'User Deletion is Failed!',
  });
}
