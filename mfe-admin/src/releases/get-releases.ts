import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { BundleOverview } from '@haat/shared-contracts/releases/overview';

/** Someone watching a canary sees its counts move. */
const REFRESH_MS = 15_000;

export function useBundles(): UseQueryResult<BundleOverview[]> {
  return useQuery({
    queryKey: ['releases', 'mfe-admin'],
    queryFn: async ({ signal }) =>
      (await callAsUser<Reply<BundleOverview[]>>({ url: '/api/releases', signal }))?.data ?? [],
    refetchInterval: REFRESH_MS,
  });
}
