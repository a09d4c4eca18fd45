import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { listProducts } from '@haat/shared-contracts/search/calls';

export function useNewest(): UseQueryResult<Product[]> {
  return useQuery({
    queryKey: ['products', 'mfe-sample', 'newest'],
    queryFn: async ({ signal }) => (await callApi(listProducts, { query: { limit: 12 }, signal })).data,
  });
}
