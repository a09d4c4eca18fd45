import { listQuerySchema } from '@haat/shared-contracts/api/list';
import { listReply } from '../../platform/http/lists';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { route } from '../../platform/routing/route';
import { withUser } from '../../core/users/accounts';
import { addToWishlist, isSaved, removeFromWishlist, wishlistIds, wishlistOf } from './wishlist';
import { productsReply } from '../products/replies';
import { idsReply } from '@haat/shared-contracts/api/reply-fields';
import { idParam } from '@haat/shared-contracts/api/input-fields';

const params = idParam('productId');

export const wishlistRoutes = [
  route(
    {
      method: 'GET',
      path: '/api/wishlist',
      access: 'user',
      summary: "Lists the caller's saved products, last saved first",
      reply: productsReply,
      query: listQuerySchema,
    },
    ({ runtime, caller, query }) =>
      listReply('Your wishlist', query, wishlistOf(runtime.db, caller._id, query.q)),
  ),
  route(
    {
      method: 'GET',
      path: '/api/wishlist/ids',
      access: 'user',
      summary: "The ids of the caller's saved products",
      reply: idsReply,
    },
    async ({ runtime, caller }) => ({
      msg: 'Your wishlist',
      data: await wishlistIds(runtime.db, caller._id),
    }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/wishlist/:productId',
      access: 'user',
      summary: 'Saves a product, and answers the saved ids',
      reply: idsReply,
      params,
    },
    async ({ runtime, caller, params, basedOn }) => {
      await withUser(runtime, caller._id, async (trx) => {
        requireUnchanged(basedOn, { saved: await isSaved(trx, caller._id, params.productId) }, 'wishlist');
        await addToWishlist(trx, caller._id, params.productId);
      });
      return { msg: 'Saved to your wishlist', data: await wishlistIds(runtime.db, caller._id) };
    },
  ),
  route(
    {
      method: 'DELETE',
      path: '/api/wishlist/:productId',
      access: 'user',
      summary: 'Removes a product, and answers the saved ids',
      reply: idsReply,
      params,
    },
    async ({ runtime, caller, params, basedOn }) => {
      await withUser(runtime, caller._id, async (trx) => {
        requireUnchanged(basedOn, { saved: await isSaved(trx, caller._id, params.productId) }, 'wishlist');
        await removeFromWishlist(trx, caller._id, params.productId);
      });
      return { msg: 'Removed from your wishlist', data: await wishlistIds(runtime.db, caller._id) };
    },
  ),
];
