import { array } from 'yup';
import { defineCall } from '../api/call';
import { facetsQuerySchema, productQuerySchema } from '../api/list';
import { productSchema } from '../catalog/product';
import { facetsSchema } from './facets';
import {
  countedSearchSchema,
  reportQuerySchema,
  suggestionsQuerySchema,
  synonymsInputSchema,
} from './inputs';
import { queryReadingSchema } from './query-reading';
import { searchReportSchema } from './search-report';
import { suggestionsSchema } from './suggestions';
import { synonymsSchema } from './synonyms';

const products = array(productSchema).defined();

export const listProducts = defineCall({
  method: 'GET',
  path: '/api/products',
  access: 'public',
  summary: 'Lists products',
  query: productQuerySchema,
  reply: products,
  besideData: queryReadingSchema,
});

export const listCategoryProducts = defineCall({
  ...listProducts,
  path: '/api/products/categories/:categoryId',
  summary: "Lists a category's products",
});

export const getFacets = defineCall({
  method: 'GET',
  path: '/api/products/facets',
  access: 'public',
  summary: 'Counts the products that each filter would show',
  query: facetsQuerySchema,
  reply: facetsSchema,
  besideData: queryReadingSchema,
});

export const listRelatedProducts = defineCall({
  method: 'GET',
  path: '/api/products/:productId/related',
  access: 'public',
  summary: 'Lists up to 10 products like this one',
  reply: products,
});

export const getSuggestions = defineCall({
  method: 'GET',
  path: '/api/search/suggestions',
  access: 'public',
  summary: 'Suggests searches, sub-categories, brands and products for what has been typed so far',
  query: suggestionsQuerySchema,
  reply: suggestionsSchema,
});

export const countSearch = defineCall({
  method: 'POST',
  path: '/api/search/searches',
  access: 'public',
  rateLimit: { what: 'searches', minutes: 1, counts: 'both', perNetwork: 300, perProcess: true },
  summary: "Counts one search for the merchant's report",
  body: countedSearchSchema,
});

export const getSearchReport = defineCall({
  method: 'GET',
  path: '/api/search/report',
  access: 'super-admin',
  summary: 'The most frequent searches, and those that found nothing',
  query: reportQuerySchema,
  reply: searchReportSchema,
});

export const getSynonyms = defineCall({
  method: 'GET',
  path: '/api/search/synonyms',
  access: 'super-admin',
  summary: "The shop's own synonyms",
  reply: synonymsSchema,
});

export const saveSynonyms = defineCall({
  ...getSynonyms,
  method: 'PUT',
  summary: "Replaces the shop's own synonyms",
  body: synonymsInputSchema,
});
