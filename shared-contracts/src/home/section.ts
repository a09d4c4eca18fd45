import { array, object, type InferType } from 'yup';
import { entity, text } from '../api/reply-fields';
import { productSchema } from '../catalog/product';
import { SECTION_KINDS } from './section-kinds';

/** A field that a kind does not use is empty. */
const fields = {
  kind: text.oneOf(SECTION_KINDS),
  title: text,
  /** A banner's line, a line for each promise, or Markdown. */
  text,
  imageUrl: text,
  /** Where a banner or a row's 'See all' leads. */
  link: text,
  /** Narrows a row of products. */
  categoryId: text,
  collectionId: text,
};

export const homeLayoutSchema = entity('HomeLayout', object({ sections: array(object(fields)).defined() }));

export const filledSectionSchema = entity(
  'HomeSection',
  object({
    ...fields,
    html: text,
    products: array(productSchema).defined(),
    tiles: array(object({ name: text, imageUrl: text })).defined(),
  }),
);

export type HomeLayout = InferType<typeof homeLayoutSchema>;
export type HomeSection = HomeLayout['sections'][number];
export type FilledSection = InferType<typeof filledSectionSchema>;
