import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useMutation, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import type { User } from '@haat/shared-contracts/entities';
import { bus } from '../bus';

export function useSavePicture(): UseMutationResult<Reply<User> | undefined, Error, string> {
  return useMutation({
    mutationFn: (imageUrl) =>
      callAsUser<Reply<User>>({ method: 'POST', url: '/api/users/profile', data: { imageUrl } }),
    meta: { failureNotice: true },
    onSuccess(reply) {
      if (!reply) return;
      bus.send('notice:show', { kind: 'success', text: reply.msg });
      bus.send('session:refresh', {});
    },
  });
}
