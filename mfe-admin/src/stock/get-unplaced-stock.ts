import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { UnplacedStock } from '@haat/shared-contracts/catalog/manage-products';

export function useUnplacedStock(productIds?: string[]): UseQueryResult<UnplacedStock[]> {
  const params = { productIds: productIds?.join() };
  return useQuery({
    queryKey: ['products', 'mfe-admin', 'unplaced', params],
    queryFn: async ({ signal }) =>
      (await callAsUser<Reply<UnplacedStock[]>>({ url: '/api/manage/unplaced-stock', params, signal }))
        ?.data ?? [],
    staleTime: 0,
  });
}
