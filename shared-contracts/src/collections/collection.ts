import { array, object, type InferType } from 'yup';
import { entity, id, pictured, rupees, text } from '../api/reply-fields';

const shown = {
  _id: id,
  title: text,
  /** In its URL. It is made from the first title and never changes, so links keep working. */
  slug: text,
  description: text,
};

export const collectionSchema = entity('Collection', object(shown));

/** With products, it holds just those. Without, it holds whatever meets all that is set of the rule. */
export const fullCollectionSchema = entity(
  'FullCollection',
  object({
    ...shown,
    products: array(object(pictured)).defined(),
    tags: text,
    brand: text,
    maxPrice: rupees.nullable(),
  }),
);

export type Collection = InferType<typeof collectionSchema>;
export type FullCollection = InferType<typeof fullCollectionSchema>;
