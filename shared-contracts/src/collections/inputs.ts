import { array, object, type InferType } from 'yup';
import { id, requiredText, text } from '../api/input-fields';
import { price } from '../catalog/variant-inputs';
import { LIMITS } from '../limits';

export const collectionFieldsSchema = object({
  title: requiredText('Title', LIMITS.categoryNameLength),
  description: text('Description', LIMITS.categoryDescriptionLength).default(''),
  tags: text('Tags', LIMITS.tagLength).default(''),
  brand: text('Brand', LIMITS.brandLength).default(''),
  maxPrice: price.nullable().default(null),
});

export const collectionInputSchema = collectionFieldsSchema.shape({
  productIds: array(id('Product').required('Product is required'))
    .typeError('productIds must be a list')
    .max(LIMITS.collectionProducts, `At most ${LIMITS.collectionProducts} products can be picked by hand`)
    .default([]),
});

export type CollectionInput = InferType<typeof collectionInputSchema>;
