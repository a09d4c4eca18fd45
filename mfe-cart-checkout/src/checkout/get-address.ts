import type { Address } from '@haat/shared-contracts/addresses/address';
import { getMyAddress } from '@haat/shared-contracts/addresses/calls';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';

/** Never cached, so the checkout does not open on an address that has just been edited. */
export function useAddress(): UseQueryResult<Address | null> {
  return useQuery({
    queryKey: ['address', 'mfe-cart-checkout'],
    queryFn: async () => (await callApi(getMyAddress))?.data ?? null,
    gcTime: 0,
  });
}
