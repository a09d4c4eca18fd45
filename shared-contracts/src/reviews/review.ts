import { array, object, type InferType } from 'yup';
import { count, entity, flag, id, text, timestamps } from '../api/reply-fields';

const shown = {
  _id: id,
  productId: id,
  rating: count.meta({ description: 'From 1 to 5.' }),
  text,
  photos: array(text).defined(),
  /** The first word of the buyer's name. */
  author: text,
  /** The merchant's. Empty until there is one. */
  reply: text,
  ...timestamps,
};

export const reviewSchema = entity('Review', object(shown));

/** As its author and the merchant see it. */
export const fullReviewSchema = entity('FullReview', object({ ...shown, productTitle: text, hidden: flag }));

export const ownReviewSchema = entity(
  'OwnReview',
  object({
    /** An order of this product has been delivered to the caller. */
    mayReview: flag,
    review: fullReviewSchema.nullable(),
  }),
);

export type Review = InferType<typeof reviewSchema>;
export type FullReview = InferType<typeof fullReviewSchema>;
export type OwnReview = InferType<typeof ownReviewSchema>;
