import { array, object, type InferType } from 'yup';
import { count, entity, id, text } from '../api/reply-fields';

export const placedPhotoSchema = entity(
  'PlacedPhoto',
  object({
    url: text,
    /** The product that it was added to. */
    product: object({ _id: id, title: text }).defined().nullable(),
  }),
);

export const pictureCopiesSchema = entity(
  'PictureCopies',
  object({
    /** Pictures of products that are still links to another site. */
    linked: count,
    /** Those of them whose turn is to come. */
    waiting: count,
    /** The first hundred that could not be copied. */
    failures: array(object({ productId: id, title: text, link: text, reason: text })).defined(),
  }),
);

export type PlacedPhoto = InferType<typeof placedPhotoSchema>;
export type PictureCopies = InferType<typeof pictureCopiesSchema>;
