import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { StoreSettings } from '@haat/shared-contracts/store';

export type SettingsReply = Reply<StoreSettings> & { chargesTax: boolean };

/** Never cached between visits, so the forms start from what is stored. */
export function useSettings(): UseQueryResult<SettingsReply | null> {
  return useQuery({
    queryKey: ['settings', 'mfe-admin'],
    queryFn: async ({ signal }) =>
      (await callAsUser<SettingsReply>({ url: '/api/settings', signal })) ?? null,
    gcTime: 0,
  });
}
