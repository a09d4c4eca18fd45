import * as calls from '@haat/shared-contracts/reviews/calls';
import { productOnSale } from '../../catalog/search/live-catalogue';
import { listReply } from '../../platform/http/lists';
import { route } from '../../platform/routing/route';
import { moderateReview } from './moderate-review';
import { ownReview, publicReview, reviewList } from './reviews';
import { deleteOwnReview, saveReview } from './write-review';

export const reviewRoutes = [
  route(calls.listReviews, async ({ runtime, params: { productId }, query }) => {
    await productOnSale(runtime, productId);
    const list = reviewList(runtime.db, { productId });
    return listReply('Reviews', query, {
      ...list,
      present: async (rows) => (await list.present(rows)).map(publicReview),
    });
  }),
  route(calls.saveReview, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'Thank you for your review',
    data: await saveReview(runtime, params.productId, caller._id, body, basedOn),
  })),
  route(calls.getOwnReview, async ({ runtime, caller, params }) => ({
    msg: 'Your review',
    data: await ownReview(runtime.db, params.productId, caller._id),
  })),
  route(calls.deleteOwnReview, async ({ runtime, caller, params, basedOn }) => {
    await deleteOwnReview(runtime, params.productId, caller._id, basedOn);
    return { msg: 'Your review has been deleted', data: null };
  }),
  route(calls.listAllReviews, ({ runtime, query }) =>
    listReply('Reviews', query, reviewList(runtime.db, { q: query.q })),
  ),
  route(calls.moderateReview, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The review has been updated',
    data: await moderateReview(runtime, params.reviewId, body, caller, basedOn),
  })),
];
