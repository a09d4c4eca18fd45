import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { StoreSettings } from '@haat/shared-contracts/store';
import { updatePageFacts } from './update-page-facts';

export type SettingsReply = Reply<StoreSettings> & { chargesTax: boolean };

/** Never cached between visits, so the forms start from what is stored. */
export function useSettings(): UseQueryResult<SettingsReply | null> {
  return useQuery({
    queryKey: ['settings', 'mfe-admin'],
    async queryFn({ signal }) {
      const reply = await callAsUser<SettingsReply>({ url: '/api/settings', signal });
      if (reply) updatePageFacts(reply.data);
      return reply ?? null;
    },
    gcTime: 0,
  });
}
