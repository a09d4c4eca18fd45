import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useMutation, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import type { PreviewLink } from '@haat/shared-contracts/releases/overview';

export function useCreatePreview(): UseMutationResult<PreviewLink | undefined, Error, string[]> {
  return useMutation({
    mutationFn: async (releases) =>
      (
        await callAsUser<Reply<PreviewLink>>({
          method: 'POST',
          url: '/api/releases/previews',
          data: { releases },
        })
      )?.data,
    meta: { failureNotice: true },
  });
}
