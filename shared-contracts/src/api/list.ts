import {
  array,
  object,
  type ArraySchema,
  type BooleanSchema,
  type InferType,
  type NumberSchema,
  type StringSchema,
} from 'yup';
import { LIMITS } from '../limits';
import { decimal, flag, id, text, trimmedText, wholeNumber } from './input-fields';
import { PRODUCT_SORTS } from './protocol';

const ID_LIST = /^([0-9a-f]{24}(,[0-9a-f]{24})*)?$/;

/** A name that repeats in a query string. */
function repeated(label: string, each: StringSchema): ArraySchema<string[] | undefined, object> {
  return array(each.required(`${label} must not be empty`))
    .transform((value: unknown) => (typeof value === 'string' ? [value] : value))
    .typeError(`${label} must be text`)
    .max(LIMITS.filterValues, `${label} may be given at most ${LIMITS.filterValues} times`);
}

function queryFlag(label: string): BooleanSchema {
  return flag(label).transform((value: unknown) =>
    value === 'true' || value === 'false' ? value === 'true' : value,
  );
}

function priceBound(label: string): NumberSchema {
  return decimal(label).min(0, `${label} must be at least 0`);
}

export const listQuerySchema = object({
  limit: wholeNumber('limit', 1, LIMITS.pageSize),
  cursor: text('cursor', 200),
  q: text('q', LIMITS.searchLength),
});

const productFilters = {
  q: text('q', LIMITS.searchLength),
  /** Unless this is false, misspelt words are corrected, and words are dropped when no product has them all. */
  typos: queryFlag('typos'),
  /** Left out, it filters nothing; empty, it matches nothing. The same holds for `ids`. */
  subCategories: trimmedText('subCategories').matches(
    ID_LIST,
    'subCategories must be ids, separated by commas',
  ),
  /** A product must have one of the values given, in any letter case. The same holds for `origin` and `option`. */
  brand: repeated('brand', text('brand', LIMITS.brandLength)),
  origin: repeated('origin', text('origin', LIMITS.detailLength)),
  option: repeated(
    'option',
    text('option', 2 * LIMITS.optionLength + 1).matches(
      /^[\s\S]+:[\s\S]+$/,
      'option must be a name and a value, like Size:M',
    ),
  ),
  /** Such as `Fabric:Cotton`. A product must have one of the given tags of each group. */
  tag: repeated('tag', text('tag', LIMITS.tagLength)),
  /** In rupees. Both bounds are inclusive, and apply to a variant's price. */
  minPrice: priceBound('minPrice'),
  maxPrice: priceBound('maxPrice').test('range', 'maxPrice must not be below minPrice', (max, { parent }) => {
    const { minPrice } = parent as { minPrice?: unknown };
    return max === undefined || typeof minPrice !== 'number' || max >= minPrice;
  }),
  /** The lowest average of reviews. */
  minRating: wholeNumber('minRating', 1, 5),
  /** A single variant must have the options, the price and the stock. */
  inStock: queryFlag('inStock'),
};

export const productQuerySchema = listQuerySchema.shape({
  ...productFilters,
  sort: trimmedText('sort')
    .oneOf(PRODUCT_SORTS, `sort must be one of: ${PRODUCT_SORTS.join(', ')}`)
    .default('newest'),
  ids: trimmedText('ids').matches(ID_LIST, 'ids must be ids, separated by commas'),
});

export const facetsQuerySchema = object({ ...productFilters, category: id('category') });

export type ListQuery = InferType<typeof listQuerySchema>;
export type ProductQuery = InferType<typeof productQuerySchema>;
export type FacetsQuery = InferType<typeof facetsQuerySchema>;
