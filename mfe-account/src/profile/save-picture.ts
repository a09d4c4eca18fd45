import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callApi, staleChangesOf } from '@haat/shared-contracts/browser/http';
import { useMutation, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { changePicture } from '@haat/shared-contracts/users/calls';
import type { User } from '@haat/shared-contracts/users/user';
import { bus } from '../bus';

/** `shownUrl` is the picture that the new one replaces. */
export function useSavePicture(
  shownUrl: string | undefined,
): UseMutationResult<Reply<User> | undefined, Error, string> {
  return useMutation({
    mutationFn: (imageUrl) => callApi(changePicture, { body: { imageUrl }, basedOn: { imageUrl: shownUrl } }),
    meta: { failureNotice: true },
    onError: (error) => staleChangesOf(error) && bus.send('session:refresh', {}),
    onSuccess(reply) {
      if (!reply) return;
      bus.send('notice:show', { kind: 'success', text: reply.msg });
      bus.send('session:refresh', {});
    },
  });
}
