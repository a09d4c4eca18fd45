import type { Address } from '@haat/shared-contracts/addresses/address';
import { getMyAddress, listAddresses } from '@haat/shared-contracts/addresses/calls';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type QueryClient, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { shopFacts } from '@haat/shared-contracts/browser/shop';

const queryKey = ['address', 'mfe-account'];

/** A shopper keeps several addresses in a shop with the one-page checkout. */
export function hasAddressBook(): boolean {
  return shopFacts().store.checkout !== undefined;
}

async function findInBook(addressId: string, signal: AbortSignal): Promise<Address | null> {
  const book = (await callApi(listAddresses, { signal }))?.data ?? [];
  return book.find(({ _id }) => _id === addressId) ?? book[0] ?? null;
}

/** The address with this id, or else the default. Its data is null for a person with no address. */
export function useAddress(addressId?: string): UseQueryResult<Address | null> {
  const idInBook = hasAddressBook() ? addressId : undefined;
  return useQuery({
    queryKey: idInBook ? [...queryKey, idInBook] : queryKey,
    queryFn: async ({ signal }) =>
      idInBook ? findInBook(idInBook, signal) : ((await callApi(getMyAddress, { signal }))?.data ?? null),
  });
}

/** Other bundles' copies are dropped rather than marked stale, so the checkout never shows the old address. */
export function rememberAddress(queries: QueryClient, address: Address | null): void {
  queries.removeQueries({ queryKey: ['address'], type: 'inactive' });
  if (!hasAddressBook()) queries.setQueryData(queryKey, address);
  void queries.invalidateQueries({ queryKey: ['address'] });
}
