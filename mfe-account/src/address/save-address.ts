import type { Address, AddressFields } from '@haat/shared-contracts/addresses/address';
import {
  addAddress,
  createAddress,
  editAddress,
  updateAddress,
} from '@haat/shared-contracts/addresses/calls';
import type { Reply } from '@haat/shared-contracts/api/protocol';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { bus } from '../bus';
import { hasAddressBook, rememberAddress } from './get-address';

/** Without an id it adds an address, which replaces the person's own unless the shop has address books. */
export function useSaveAddress(
  addressId?: string,
): UseMutationResult<Reply<Address> | undefined, Error, { body: AddressFields; basedOn?: BasedOn }> {
  const queries = useQueryClient();
  const inBook = hasAddressBook();
  return useMutation({
    mutationFn: ({ body, basedOn }) =>
      addressId
        ? callApi(inBook ? editAddress : updateAddress, { params: { addressId }, body, basedOn })
        : callApi(inBook ? addAddress : createAddress, { body, basedOn }),
    meta: { failureNotice: true },
    onSuccess(reply) {
      if (!reply) return;
      rememberAddress(queries, reply.data);
      bus.send('notice:show', { kind: 'success', text: reply.msg });
    },
  });
}
