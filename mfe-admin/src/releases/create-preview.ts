import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { createPreview } from '@haat/shared-contracts/releases/calls';
import type { PreviewLink } from '@haat/shared-contracts/releases/overview';

export function useCreatePreview(): UseMutationResult<PreviewLink | undefined, Error, string[]> {
  return useMutation({
    mutationFn: async (releases) => (await callApi(createPreview, { body: { releases } }))?.data,
    meta: { failureNotice: true },
  });
}
