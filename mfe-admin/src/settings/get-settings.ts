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
      if (!reply) return null;
      const { tax, seller } = reply.data;
      // Until a reload, the product form would otherwise ask for prices on the old basis, and the guide be offered.
      updatePublicSettings({
        ...tax,
        collectsTax: collectsTax(seller),
        ...(seller.legalName && { hasContact: true }),
      });
      return reply;
    },
    gcTime: 0,
  });
}
