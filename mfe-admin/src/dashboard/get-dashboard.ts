import { callApi } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { getDashboard, listLowStock } from '@haat/shared-contracts/dashboard/calls';
import type { Dashboard, LowVariant } from '@haat/shared-contracts/dashboard/dashboard';
import { usePagedList, type PagedList } from '@haat/shared-ui/lists/use-paged-list';

const LOW_STOCK_PAGE = 25;

export function useDashboard(days: number): UseQueryResult<Dashboard | null> {
  return useQuery({
    queryKey: ['orders', 'mfe-admin', 'dashboard', days],
    queryFn: async ({ signal }) => (await callApi(getDashboard, { query: { days }, signal }))?.data ?? null,
    placeholderData: keepPreviousData,
  });
}

export function useLowStock(): PagedList<LowVariant> {
  return usePagedList({
    queryKey: ['products', 'mfe-admin', 'low-stock'],
    getPage: (cursor, signal) => callApi(listLowStock, { query: { limit: LOW_STOCK_PAGE, cursor }, signal }),
  });
}
