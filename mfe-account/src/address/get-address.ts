import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery, type QueryClient, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { Address } from '@haat/shared-contracts/addresses/address';

const queryKey = ['address', 'mfe-account'];

/** Its data is null for a person with no address. */
export function useAddress(): UseQueryResult<Address | null> {
  return useQuery({
    queryKey,
    queryFn: async ({ signal }) =>
      (await callAsUser<Reply<Address | null>>({ url: '/api/addresses/me', signal }))?.data ?? null,
  });
}

/** Other bundles' copies are dropped rather than marked stale, so the checkout never shows the old address. */
export function rememberAddress(queries: QueryClient, address: Address | null): void {
  queries.removeQueries({ queryKey: ['address'], type: 'inactive' });
  queries.setQueryData(queryKey, address);
  void queries.invalidateQueries({ queryKey: ['address'] });
}
