import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import type { Address, AddressFields } from '@haat/shared-contracts/addresses/address';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { bus } from '../bus';
import { rememberAddress } from './get-address';

/** Without an id it adds an address, which replaces any that the person had. */
export function useSaveAddress(
  addressId?: string,
): UseMutationResult<Reply<Address> | undefined, Error, { data: AddressFields; basedOn?: BasedOn }> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: ({ data, basedOn }) =>
      callAsUser<Reply<Address>>({
        method: addressId ? 'PUT' : 'POST',
        url: `/api/addresses/${addressId ?? 'new'}`,
        data,
        basedOn,
      }),
    meta: { failureNotice: true },
    onSuccess(reply) {
      if (!reply) return;
      rememberAddress(queries, reply.data);
      bus.send('notice:show', { kind: 'success', text: reply.msg });
    },
  });
}
