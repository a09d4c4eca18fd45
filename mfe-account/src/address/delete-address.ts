import type { Address } from '@haat/shared-contracts/addresses/address';
import { deleteAddress } from '@haat/shared-contracts/addresses/calls';
import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { bus } from '../bus';
import { rememberAddress } from './get-address';

export function useDeleteAddress(): UseMutationResult<Reply<unknown> | undefined, Error, Address> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: ({ _id, ...basedOn }) => callApi(deleteAddress, { params: { addressId: _id }, basedOn }),
    meta: { failureNotice: true },
    // Another tab may have deleted or replaced it.
    onError: () => void queries.invalidateQueries({ queryKey: ['address'] }),
    onSuccess(reply) {
      if (!reply) return;
      rememberAddress(queries, null);
      bus.send('notice:show', { kind: 'info', text: reply.msg });
    },
  });
}
