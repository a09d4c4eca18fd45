import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { listUnplacedStock } from '@haat/shared-contracts/catalog/calls';
import type { UnplacedStock } from '@haat/shared-contracts/catalog/stock';

export function useUnplacedStock(productIds?: string[]): UseQueryResult<UnplacedStock[]> {
  const query = { productIds: productIds?.join() };
  return useQuery({
    queryKey: ['products', 'mfe-admin', 'unplaced', query],
    queryFn: async ({ signal }) => (await callApi(listUnplacedStock, { query, signal }))?.data ?? [],
    staleTime: 0,
  });
}
