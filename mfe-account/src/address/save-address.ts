import type { Address, AddressFields } from '@haat/shared-contracts/addresses/address';
import { createAddress, updateAddress } from '@haat/shared-contracts/addresses/calls';
import type { Reply } from '@haat/shared-contracts/api/protocol';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { bus } from '../bus';
import { rememberAddress } from './get-address';

/** Without an id it adds an address, which replaces any that the person had. */
export function useSaveAddress(
  addressId?: string,
): UseMutationResult<Reply<Address> | undefined, Error, { body: AddressFields; basedOn?: BasedOn }> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: ({ body, basedOn }) =>
      addressId
        ? callApi(updateAddress, { params: { addressId }, body, basedOn })
        : callApi(createAddress, { body, basedOn }),
    meta: { failureNotice: true },
    onSuccess(reply) {
      if (!reply) return;
      rememberAddress(queries, reply.data);
      bus.send('notice:show', { kind: 'success', text: reply.msg });
    },
  });
}
