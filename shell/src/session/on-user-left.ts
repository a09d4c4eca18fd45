import { session$ } from '@haat/shared-contracts/browser/session';

/** Calls back when the logged-in person logs out or is replaced by another. */
export function onUserLeft(callback: () => void): void {
  let userId: string | undefined;
  session$.subscribe(({ user }) => {
    const left = userId !== undefined && userId !== user?._id;
    userId = user?._id;
    if (left) callback();
  });
}
