import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient } from '@haat/shared-contracts/browser/query';
import { bus } from '../bus';
import { WISHLIST_IDS_KEY, WISHLIST_KEY } from '../query-keys';

interface Wish {
  productId: string;
  saved: boolean;
}

/** The heart changes at once, and changes back if the server refuses. */
export function useUpdateWishlist(): (wish: Wish) => void {
  const cache = useQueryClient();
  const show = ({ productId, saved }: Wish): void => {
    cache.setQueryData<string[]>(WISHLIST_IDS_KEY, (ids) => {
      const others = ids?.filter((id) => id !== productId);
      return others && saved ? [...others, productId] : others;
    });
  };
  const { mutate } = useMutation({
    mutationKey: WISHLIST_KEY,
    // One scope sends quick presses in order, so the last press decides.
    scope: { id: 'wishlist' },
    mutationFn: ({ productId, saved }: Wish) =>
      callAsUser<Reply<unknown>>({ method: saved ? 'PUT' : 'DELETE', url: `/api/wishlist/${productId}` }),
    async onMutate(wish) {
      await cache.cancelQueries({ queryKey: WISHLIST_IDS_KEY });
      show(wish);
    },
    onSuccess(reply, { saved }) {
      if (reply) bus.send('notice:show', { kind: saved ? 'success' : 'info', text: reply.msg });
    },
    onError: (_error, wish) => show({ ...wish, saved: !wish.saved }),
    onSettled() {
      // A fetch between two presses would undo the second one's heart.
      const isLast = cache.isMutating({ mutationKey: WISHLIST_KEY }) === 1;
      if (isLast) void cache.invalidateQueries({ queryKey: WISHLIST_KEY });
    },
    meta: { failureNotice: 'Wishlist Update is Failed!' },
  });
  return mutate;
}
