import { listCategories } from '../catalog/calls';
import type { Category } from '../catalog/product';
import { callApi } from './http';
import { useQuery, type UseQueryResult } from './query';

/** The navigation, the listings and the admin forms share this one request. */
export function useCategories(enabled = true): UseQueryResult<Category[]> {
  return useQuery({
    queryKey: ['categories'],
    queryFn: async () => (await callApi(listCategories)).data,
    enabled,
    staleTime: 60_000,
    meta: { failureNotice: 'Getting All Categories Failed!' },
  });
}
