import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { Address } from '@haat/shared-contracts/entities';

async function getAddress(): Promise<Address | null> {
  return (await callAsUser<Reply<Address | null>>({ url: '/api/addresses/me' }))?.data ?? null;
}

/** Never kept between visits: the order goes to the address of this moment, so no earlier one may show. */
export function useAddress(): UseQueryResult<Address | null> {
  return useQuery({ queryKey: ['address', 'mfe-cart-checkout'], queryFn: getAddress, gcTime: 0 });
}
