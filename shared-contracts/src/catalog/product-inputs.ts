import { array, object, type InferType } from 'yup';
import {
  decimal,
  flag,
  id,
  pictureUrl,
  requiredText,
  text,
  trimmedText,
  wholeNumber,
} from '../api/input-fields';
import { LIMITS } from '../limits';
import { taxRuleInputSchema } from '../tax/inputs';
import { byDetailKey } from './detail-fields';
import { MANAGE_SORTS, MAX_PRODUCTS_AT_ONCE, PRODUCT_STATES } from './manage-products';
import { isPackedSize, PACKED_SIZE_RULE } from './packed-size';
import { expectedQuantity, mrp, price, quantity, sale, sku, variantsSchema, weight } from './variant-inputs';

/** All that a plain product needs. */
export const plainProductSchema = object({
  categoryId: id('Category').required('Category is required'),
  subCategoryId: id('Sub Category').required('Sub Category is required'),
  title: requiredText('Product Name', LIMITS.titleLength),
  description: requiredText('Description', LIMITS.descriptionLength),
  imageUrl: pictureUrl(),
  brand: requiredText('Brand', LIMITS.brandLength),
  price: price.required('Price is required'),
  quantity: quantity.required('Quantity is required'),
});

export const detailsSchema = object(
  byDetailKey(({ key, label, maxLength }) =>
    key === 'packedSize'
      ? text(label, maxLength).test('size', `${label} ${PACKED_SIZE_RULE}`, isPackedSize)
      : text(label, maxLength),
  ),
).typeError('Details must be an object');

const extras = {
  sale,
  sku,
  mrp,
  weight,
  images: array(pictureUrl())
    .typeError('Images must be a list')
    .min(1, 'Image URL is required')
    .max(LIMITS.productPictures, `A product can have at most ${LIMITS.productPictures} pictures`),
  variants: variantsSchema,
  draft: flag('Draft'),
  details: detailsSchema.optional().default(undefined),
  tax: taxRuleInputSchema.optional().default(undefined),
};

/** `variants` may replace the price and the quantity, and `images` the image URL. */
export const productInputSchema = plainProductSchema.shape({
  ...extras,
  imageUrl: pictureUrl()
    .optional()
    .when('images', ([images], field) => (images ? field : field.required('Image URL is required'))),
  price: price.when('variants', ([variants], field) =>
    variants ? field : field.required('Price is required'),
  ),
  quantity: quantity.when('variants', ([variants], field) =>
    variants ? field : field.required('Quantity is required'),
  ),
});

export type ProductInput = InferType<typeof productInputSchema>;

/** Fields left out stay as they are. `expectedQuantity` and `expectedVariants` (ids) are what the editor last saw. */
export const productChangeSchema = plainProductSchema
  .partial()
  .shape({
    ...extras,
    updatedAt: trimmedText('updatedAt')
      .nullable()
      .test(
        'time',
        'updatedAt must be a time, as the product gave it',
        (time) => !time || !isNaN(Date.parse(time)),
      )
      .meta({ description: 'As it was read. If the product has been edited since, the reply is 409.' }),
    sold: wholeNumber('sold', 0, Number.MAX_SAFE_INTEGER).meta({
      description: 'As it was read, beside `updatedAt`. If an order has changed it since, the reply is 409.',
    }),
    expectedQuantity,
    expectedVariants: array(id('Variant').required('Variant is required')).typeError(
      'expectedVariants must be a list',
    ),
  })
  .test('not-blank', (change, { createError }) => {
    // `partial` allows a blank field as well as an absent one.
    const blank = Object.entries(plainProductSchema.fields).find(
      ([name]) => (change as Record<string, unknown>)[name] === '',
    );
    if (!blank) return true;
    const { label } = blank[1].describe() as { label: string };
    return createError({ path: blank[0], message: `${label} is required` });
  });

export type ProductChange = InferType<typeof productChangeSchema>;

export const manageFiltersSchema = object({
  /** Left out, all but the archived. */
  state: trimmedText('state').oneOf(PRODUCT_STATES, `state must be one of: ${PRODUCT_STATES.join(', ')}`),
  stock: trimmedText('stock').oneOf(['low'], 'stock must be low, or left out'),
  sort: trimmedText('sort')
    .oneOf(MANAGE_SORTS, `sort must be one of: ${MANAGE_SORTS.join(', ')}`)
    .default('newest'),
});

export type ManageFilters = InferType<typeof manageFiltersSchema>;

export const productIdsSchema = object({
  ids: array(id('Product').required('Product is required'))
    .typeError('ids must be a list')
    .required('ids is required')
    .min(1, 'Choose at least one product')
    .max(MAX_PRODUCTS_AT_ONCE, `Choose at most ${MAX_PRODUCTS_AT_ONCE} products at once`),
});

/** A field that is left out, or empty, changes nothing. */
export const bulkChangeSchema = object({
  pricePercent: decimal('Price Change')
    .min(-90, 'Price Change must be at least -90')
    .max(1_000, 'Price Change must be at most 1,000')
    .meta({ description: 'In percent. A price in whole rupees stays whole.' }),
  addTags: text('Add Tags', LIMITS.tagsLength),
  removeTags: text('Remove Tags', LIMITS.tagsLength),
  subCategoryId: id('Sub Category'),
});

export type BulkChange = InferType<typeof bulkChangeSchema>;
