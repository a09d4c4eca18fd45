import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { countParcels, listLayouts } from '@haat/shared-contracts/couriers/calls';
import type { Layout, ParcelCounts } from '@haat/shared-contracts/couriers/couriers';

export function useLayouts(): UseQueryResult<Layout[]> {
  return useQuery({
    queryKey: ['couriers', 'mfe-admin', 'layouts'],
    queryFn: async ({ signal }) => (await callApi(listLayouts, { signal }))?.data ?? [],
  });
}

export function useParcelCounts(): ParcelCounts | undefined {
  const { data } = useQuery({
    queryKey: ['orders', 'mfe-admin', 'parcel-counts'],
    queryFn: async ({ signal }) => (await callApi(countParcels, { signal }))?.data ?? null,
  });
  return data ?? undefined;
}
