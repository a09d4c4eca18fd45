import * as calls from '@haat/shared-contracts/wishlist/calls';
import { withUser } from '../../core/users/accounts';
import { listReply } from '../../platform/http/lists';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { route } from '../../platform/routing/route';
import { addToWishlist, isSaved, removeFromWishlist, wishlistIds, wishlistOf } from './wishlist';

export const wishlistRoutes = [
  route(calls.listWishlist, ({ runtime, caller, query }) =>
    listReply('Your wishlist', query, wishlistOf(runtime.db, caller._id, query.q)),
  ),
  route(calls.getWishlistIds, async ({ runtime, caller }) => ({
    msg: 'Your wishlist',
    data: await wishlistIds(runtime.db, caller._id),
  })),
  route(calls.addToWishlist, async ({ runtime, caller, params, basedOn }) => {
    await withUser(runtime, caller._id, async (trx) => {
      requireUnchanged(basedOn, { saved: await isSaved(trx, caller._id, params.productId) }, 'wishlist');
      await addToWishlist(trx, caller._id, params.productId);
    });
    return { msg: 'Saved to your wishlist', data: await wishlistIds(runtime.db, caller._id) };
  }),
  route(calls.removeFromWishlist, async ({ runtime, caller, params, basedOn }) => {
    await withUser(runtime, caller._id, async (trx) => {
      requireUnchanged(basedOn, { saved: await isSaved(trx, caller._id, params.productId) }, 'wishlist');
      await removeFromWishlist(trx, caller._id, params.productId);
    });
    return { msg: 'Removed from your wishlist', data: await wishlistIds(runtime.db, caller._id) };
  }),
];
