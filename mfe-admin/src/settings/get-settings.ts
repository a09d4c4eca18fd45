import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { updatePublicSettings } from '@haat/shared-contracts/browser/shop';
import { collectsTax } from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';

export type SettingsReply = Reply<ShopSettings> & { chargesTax: boolean };

/** Never cached between visits, so the forms start from what is stored. */
export function useSettings(): UseQueryResult<SettingsReply | null> {
  return useQuery({
    queryKey: ['settings', 'mfe-admin'],
    async queryFn({ signal }) {
      const reply = await callAsUser<SettingsReply>({ url: '/api/settings', signal });
      // The product form reads these, and would otherwise ask for prices on the old basis until a reload.
      if (reply) updatePublicSettings({ ...reply.data.tax, collectsTax: collectsTax(reply.data.seller) });
      return reply ?? null;
    },
    gcTime: 0,
  });
}
