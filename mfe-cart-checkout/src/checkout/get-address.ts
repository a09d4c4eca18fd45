import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { Address } from '@haat/shared-contracts/addresses/address';

async function getAddress(): Promise<Address | null> {
  return (await callAsUser<Reply<Address | null>>({ url: '/api/addresses/me' }))?.data ?? null;
}

/** Never cached, so the checkout does not open on an address that has just been edited. */
export function useAddress(): UseQueryResult<Address | null> {
  return useQuery({
    queryKey: ['address', 'mfe-cart-checkout'],
    queryFn: getAddress,
    gcTime: 0,
  });
}
