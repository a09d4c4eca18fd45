import type { Facets, FacetValue } from '@haat/shared-contracts/search/facets';
import { array, object, string } from 'yup';
import { count, entity, rupees, text } from '@haat/shared-contracts/api/reply-fields';

const values = array(entity<FacetValue>('FacetValue', object({ value: text, count }))).defined();

export const facetsReply = entity<Facets>(
  'Facets',
  object({
    total: count,
    subCategories: values,
    brands: values,
    origins: values,
    options: array(object({ name: text, values })).defined(),
    price: object({ min: rupees, max: rupees }).nullable().defined(),
    inStock: count,
  }),
);

export const besideProducts = {
  correctedQuery: string().meta({
    description: 'Set when nothing matched as typed: the spelling that was used.',
  }),
};
