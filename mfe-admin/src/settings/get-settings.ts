import type { ReplyOf } from '@haat/shared-contracts/api/call';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { updatePublicSettings } from '@haat/shared-contracts/browser/shop';
import { getSettings } from '@haat/shared-contracts/settings/calls';
import { collectsTax } from '@haat/shared-contracts/settings/settings';

export type SettingsReply = ReplyOf<typeof getSettings>;

/** Never cached between visits, so the forms start from what is stored. */
export function useSettings(): UseQueryResult<SettingsReply | null> {
  return useQuery({
    queryKey: ['settings', 'mfe-admin'],
    async queryFn({ signal }) {
      const reply = await callApi(getSettings, { signal });
      // The product form reads these, and would otherwise ask for prices on the old basis until a reload.
      if (reply) updatePublicSettings({ ...reply.data.tax, collectsTax: collectsTax(reply.data.seller) });
      return reply ?? null;
    },
    gcTime: 0,
  });
}
