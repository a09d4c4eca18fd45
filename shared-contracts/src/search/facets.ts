import { array, object, type InferType } from 'yup';
import type { FacetsQuery } from '../api/list';
import type { ListReply } from '../api/protocol';
import { count, entity, rupees, text } from '../api/reply-fields';
import type { Product } from '../catalog/product';
import type { QueryReading } from './query-reading';

const facetValueSchema = entity('FacetValue', object({ value: text, count }));
const values = array(facetValueSchema).defined();

/** A value's count is the number of products that it would show, with the filters of every other kind applied. */
export const facetsSchema = entity(
  'Facets',
  object({
    total: count,
    /** Each value is a sub-category's id. */
    subCategories: values,
    brands: values,
    origins: values,
    options: array(object({ name: text, values })).defined(),
    /** By group. A tag that names none is in the group `Tag`. */
    tags: array(object({ name: text, values })).defined(),
    /** The lowest and highest price of the variants that the other filters leave, or null when nothing matches. */
    price: object({ min: rupees, max: rupees }).nullable().defined(),
    inStock: count,
    /** For each `minRating` that would show a product, highest first. */
    ratings: values,
  }),
);

export type FacetValue = InferType<typeof facetValueSchema>;
export type Facets = InferType<typeof facetsSchema>;
export type ProductFilters = Omit<FacetsQuery, 'category'>;
export type ProductListReply = ListReply<Product> & QueryReading;
