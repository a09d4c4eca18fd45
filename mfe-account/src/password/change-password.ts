import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { changePassword } from '@haat/shared-contracts/users/calls';
import type { User } from '@haat/shared-contracts/users/user';
import { bus } from '../bus';

export function useChangePassword(): UseMutationResult<Reply<User> | undefined, Error, string> {
  return useMutation({
    mutationFn: (password) => callApi(changePassword, { body: { password }, basedOn: undefined }),
    // The cache would otherwise hold the password for minutes after the page has gone.
    gcTime: 0,
    meta: { failureNotice: true },
    onSuccess: (reply) => reply && bus.send('notice:show', { kind: 'success', text: reply.msg }),
  });
}
