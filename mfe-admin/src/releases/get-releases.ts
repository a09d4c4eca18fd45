import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { listBundles } from '@haat/shared-contracts/releases/calls';
import type { BundleOverview } from '@haat/shared-contracts/releases/overview';

/** Keeps a canary's counts up to date on an open page. */
const REFRESH_MS = 15_000;

export function useBundles(): UseQueryResult<BundleOverview[]> {
  return useQuery({
    queryKey: ['releases', 'mfe-admin'],
    queryFn: async ({ signal }) => (await callApi(listBundles, { signal }))?.data ?? [],
    refetchInterval: REFRESH_MS,
  });
}
