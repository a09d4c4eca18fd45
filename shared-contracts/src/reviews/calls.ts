import { array } from 'yup';
import { defineCall } from '../api/call';
import { listQuerySchema } from '../api/list';
import { moderationSchema, reviewInputSchema } from './inputs';
import { fullReviewSchema, ownReviewSchema, reviewSchema } from './review';

export const listReviews = defineCall({
  method: 'GET',
  path: '/api/products/:productId/reviews',
  access: 'public',
  summary: "Lists a product's reviews, newest first",
  query: listQuerySchema.omit(['q']),
  reply: array(reviewSchema).defined(),
});

export const saveReview = defineCall({
  method: 'POST',
  path: '/api/products/:productId/reviews',
  access: 'user',
  rateLimit: { what: 'reviews', minutes: 15, counts: 'successes', perAccount: 30 },
  summary: 'Reviews a product that was delivered to the caller, in place of any earlier review of theirs',
  body: reviewInputSchema,
  reply: fullReviewSchema,
});

export const getOwnReview = defineCall({
  method: 'GET',
  path: '/api/products/:productId/reviews/mine',
  access: 'user',
  summary: "The caller's review of a product, and whether they may write one",
  reply: ownReviewSchema,
});

export const deleteOwnReview = defineCall({
  method: 'DELETE',
  path: '/api/products/:productId/reviews/mine',
  access: 'user',
  summary: "Removes the caller's review of a product",
});

export const listAllReviews = defineCall({
  method: 'GET',
  path: '/api/manage/reviews',
  access: 'super-admin',
  summary: 'Lists all reviews, hidden ones too, newest first',
  query: listQuerySchema,
  reply: array(fullReviewSchema).defined(),
});

export const moderateReview = defineCall({
  method: 'PUT',
  path: '/api/manage/reviews/:reviewId',
  access: 'super-admin',
  summary: 'Replies to a review, hides it or shows it again',
  body: moderationSchema,
  reply: fullReviewSchema,
});
