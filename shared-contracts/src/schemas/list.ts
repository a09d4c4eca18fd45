import { object, type InferType } from 'yup';
import { PRODUCT_SORTS } from '../api';
import { LIMITS } from '../limits';
import { text, trimmedText, wholeNumber } from './fields';

const ID_LIST = /^([0-9a-f]{24}(,[0-9a-f]{24})*)?$/;

export const listQuerySchema = object({
  limit: wholeNumber('limit', 1, LIMITS.pageSize),
  cursor: text('cursor', 200),
  q: text('q', LIMITS.searchLength),
});

export const productQuerySchema = listQuerySchema.shape({
  /** Left out, it filters nothing; empty, it matches nothing. The same holds for `ids`. */
  subCategories: trimmedText('subCategories').matches(
    ID_LIST,
    'subCategories must be ids, separated by commas',
  ),
  ids: trimmedText('ids').matches(ID_LIST, 'ids must be ids, separated by commas'),
  sort: trimmedText('sort')
    .oneOf(PRODUCT_SORTS, `sort must be one of: ${PRODUCT_SORTS.join(', ')}`)
    .default('newest'),
});

export type ListQuery = InferType<typeof listQuerySchema>;
export type ProductQuery = InferType<typeof productQuerySchema>;
