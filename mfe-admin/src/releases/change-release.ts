import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { BundleOverview } from '@haat/shared-contracts/releases/overview';
import { useChange, type Change } from '../use-change';

export interface ReleaseOrder {
  action: 'promote' | 'rollback';
  id?: string;
}

/** It names the live release that the screen shows, so it is refused if a team has released since. */
export function useChangeRelease({ name, liveId }: BundleOverview): Change<ReleaseOrder, null> {
  return useChange({
    send: ({ action, id }) =>
      callAsUser<Reply<null>>({
        method: 'POST',
        url: `/api/releases/${name}/${action}`,
        data: { id, expect: liveId ?? undefined },
      }),
    topics: ['releases'],
  });
}
