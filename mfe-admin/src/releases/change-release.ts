import { callApi } from '@haat/shared-contracts/browser/http';
import { disableBundle, promoteRelease, rollBackRelease } from '@haat/shared-contracts/releases/calls';
import type { BundleOverview } from '@haat/shared-contracts/releases/overview';
import { useChange, type Change } from '../use-change';

export interface ReleaseRequest {
  /** The release to promote. Without it, the bundle is rolled back. */
  id?: string;
  /** Takes the bundle out of the shop instead. */
  disable?: true;
}

/** Sends the live release that the screen shows, so the change is refused if a team has released since. */
export function useChangeRelease({ name, liveId }: BundleOverview): Change<ReleaseRequest, null> {
  const params = { bundle: name };
  const expect = liveId ?? undefined;
  return useChange({
    send: ({ id, disable }) =>
      id
        ? callApi(promoteRelease, { params, body: { id, expect } })
        : callApi(disable ? disableBundle : rollBackRelease, { params, body: { expect } }),
    topics: ['releases'],
  });
}
