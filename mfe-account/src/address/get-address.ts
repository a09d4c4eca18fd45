import type { Address } from '@haat/shared-contracts/addresses/address';
import { getMyAddress } from '@haat/shared-contracts/addresses/calls';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type QueryClient, type UseQueryResult } from '@haat/shared-contracts/browser/query';

const queryKey = ['address', 'mfe-account'];

/** Its data is null for a person with no address. */
export function useAddress(): UseQueryResult<Address | null> {
  return useQuery({
    queryKey,
    queryFn: async ({ signal }) => (await callApi(getMyAddress, { signal }))?.data ?? null,
  });
}

/** Other bundles' copies are dropped rather than marked stale, so the checkout never shows the old address. */
export function rememberAddress(queries: QueryClient, address: Address | null): void {
  queries.removeQueries({ queryKey: ['address'], type: 'inactive' });
  queries.setQueryData(queryKey, address);
  void queries.invalidateQueries({ queryKey: ['address'] });
}
