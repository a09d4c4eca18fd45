import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { listCollections } from '@haat/shared-contracts/collections/calls';
import type { FullCollection } from '@haat/shared-contracts/collections/collection';

export function useCollections(): UseQueryResult<FullCollection[]> {
  return useQuery({
    queryKey: ['products', 'mfe-admin', 'collections'],
    queryFn: async ({ signal }) => (await callApi(listCollections, { signal }))?.data ?? [],
  });
}
