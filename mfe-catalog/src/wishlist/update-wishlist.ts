import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient } from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { addToWishlist, removeFromWishlist } from '@haat/shared-contracts/wishlist/calls';
import { bus } from '../bus';
import { WISHLIST_IDS_KEY, WISHLIST_KEY } from '../query-keys';

export type WishedProduct = Pick<Product, '_id' | 'title'>;

interface Wish {
  product: WishedProduct;
  saved: boolean;
}

/** The heart changes at once, and changes back if the server refuses. */
export function useUpdateWishlist(): (wish: Wish) => void {
  const cache = useQueryClient();
  const show = ({ product, saved }: Wish): void => {
    cache.setQueryData<string[]>(WISHLIST_IDS_KEY, (ids) => {
      const others = ids?.filter((id) => id !== product._id);
      return others && saved ? [...others, product._id] : others;
    });
  };
  const { mutate } = useMutation({
    mutationKey: WISHLIST_KEY,
    // One scope sends quick presses in order, so the last press decides.
    scope: { id: 'wishlist' },
    mutationFn: ({ product, saved }: Wish) =>
      callApi(saved ? addToWishlist : removeFromWishlist, {
        params: { productId: product._id },
        basedOn: undefined,
      }),
    async onMutate(wish) {
      await cache.cancelQueries({ queryKey: WISHLIST_IDS_KEY });
      show(wish);
    },
    onSuccess(reply, { product, saved }) {
      if (reply)
        bus.send('notice:show', { kind: saved ? 'success' : 'info', text: reply.msg, detail: product.title });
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
