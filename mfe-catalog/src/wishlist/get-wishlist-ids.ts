import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { useSession } from '@haat/shared-contracts/browser/session';
import { getWishlistIds } from '@haat/shared-contracts/wishlist/calls';
import { WISHLIST_IDS_KEY } from '../query-keys';

function toSet(ids: string[]): ReadonlySet<string> {
  return new Set(ids);
}

/** Undefined for a visitor, and until the ids have loaded. A failure shows no notice: the hearts stay empty. */
export function useWishlistIds(): ReadonlySet<string> | undefined {
  const loggedIn = useSession().status === 'authenticated';
  const { data } = useQuery({
    queryKey: WISHLIST_IDS_KEY,
    queryFn: async ({ signal }) => (await callApi(getWishlistIds, { signal }))?.data ?? [],
    select: toSet,
    enabled: loggedIn,
  });
  return loggedIn ? data : undefined;
}
