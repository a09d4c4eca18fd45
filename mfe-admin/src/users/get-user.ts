import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { getUser } from '@haat/shared-contracts/users/calls';
import type { ManagedUser } from '@haat/shared-contracts/users/user';
import { nullIfMissing } from '../missing';

/** Never cached between visits, so an edit starts from the current roles. Its data is null when there is no such user. */
export function useUser(userId: string): UseQueryResult<ManagedUser | null> {
  return useQuery({
    queryKey: ['users', 'mfe-admin', 'one', userId],
    queryFn: ({ signal }) =>
      callApi(getUser, { params: { userId }, signal }).then((reply) => reply?.data ?? null, nullIfMissing),
    gcTime: 0,
  });
}
