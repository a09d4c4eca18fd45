import { array } from 'yup';
import { defineCall } from '../api/call';
import { facetsQuerySchema, productQuerySchema } from '../api/list';
import { productSchema } from '../catalog/product';
import { correctionSchema, facetsSchema } from './facets';

const products = array(productSchema).defined();

export const listProducts = defineCall({
  method: 'GET',
  path: '/api/products',
  access: 'public',
  summary: 'Lists products',
  query: productQuerySchema,
  reply: products,
  besideData: correctionSchema,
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
});

export const listRelatedProducts = defineCall({
  method: 'GET',
  path: '/api/products/:productId/related',
  access: 'public',
  summary: 'Lists up to 10 products like this one',
  reply: products,
});
