import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Placement } from '@haat/shared-contracts/catalog/stock-inputs';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { useChange, type Change } from '../use-change';

export function usePlaceStock(variantId: string): Change<Placement & { basedOn?: BasedOn }, unknown> {
  return useChange({
    send: ({ basedOn, ...data }) =>
      callAsUser<Reply<unknown>>({
        method: 'POST',
        url: `/api/manage/unplaced-stock/${variantId}`,
        data,
        basedOn,
      }),
    topics: ['products', 'wishlist', 'dashboard'],
    failureNotice: true,
  });
}
