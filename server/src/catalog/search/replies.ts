import type {
  Facets,
  FacetValue,
  SearchReport,
  Suggestions,
  SynonymGroups,
} from '@haat/shared-contracts/search/facets';
import { array, object, string } from 'yup';
import { count, entity, named, pictured, rupees, text } from '@haat/shared-contracts/api/reply-fields';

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
    description: 'Set when misspelt words were corrected: the query that was used.',
  }),
  priceFromQuery: object({ min: rupees.nullable(), max: rupees.nullable(), words: text })
    .default(undefined)
    .meta({ description: 'Set when some words of q became a price filter.' }),
  droppedWords: array(text).meta({ description: 'Set when no product had every word: those left out.' }),
};

const category = object(named).defined();

export const suggestionsReply = entity<Suggestions>(
  'Suggestions',
  object({
    completions: array(text).defined(),
    subCategories: array(object({ ...named, category })).defined(),
    brands: array(text).defined(),
    products: array(object({ ...pictured, brand: text, price: rupees, category })).defined(),
  }),
);

export const synonymsReply = entity<SynonymGroups>(
  'SynonymGroups',
  object({ groups: array(array(text).defined()).defined() }),
);

const searchCounts = array(object({ words: text, count })).defined();

export const reportReply = entity<SearchReport>(
  'SearchReport',
  object({ days: count, frequent: searchCounts, foundNothing: searchCounts }),
);
