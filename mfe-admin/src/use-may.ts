import { mayEnter, type AccessRule } from '@haat/shared-contracts/api/access';
import { useSession } from '@haat/shared-contracts/browser/session';

/** `may(call)` says whether the user may make that call, so that a page shows only the controls that will work. */
export function useMay(): (call: AccessRule) => boolean {
  const { user } = useSession();
  return ({ access, staff }) => mayEnter(access, user, staff);
}
