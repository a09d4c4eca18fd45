import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { requiredText } from '../api/input-fields';
import { productQuerySchema } from '../api/list';
import { productSchema } from '../catalog/product';
import { collectionSchema, fullCollectionSchema } from './collection';
import { collectionInputSchema } from './inputs';

export const listCollectionProducts = defineCall({
  method: 'GET',
  path: '/api/collections/:slug',
  access: 'public',
  summary: "Lists a collection's products",
  params: object({ slug: requiredText('slug', 300) }),
  query: productQuerySchema.pick(['limit', 'cursor', 'sort']),
  reply: array(productSchema).defined(),
  besideData: object({ collection: collectionSchema }),
});

export const listCollections = defineCall({
  method: 'GET',
  path: '/api/manage/collections',
  access: 'super-admin',
  summary: 'Lists the collections, with their rules and hand-picked products',
  reply: array(fullCollectionSchema).defined(),
});

export const createCollection = defineCall({
  method: 'POST',
  path: '/api/manage/collections',
  access: 'super-admin',
  summary: 'Adds a collection',
  body: collectionInputSchema,
  creates: true,
  reply: fullCollectionSchema,
});

export const updateCollection = defineCall({
  method: 'PUT',
  path: '/api/manage/collections/:collectionId',
  access: 'super-admin',
  summary: 'Replaces a collection, and keeps its URL',
  body: collectionInputSchema,
  reply: fullCollectionSchema,
});

export const deleteCollection = defineCall({
  method: 'DELETE',
  path: '/api/manage/collections/:collectionId',
  access: 'super-admin',
  summary: 'Removes a collection, and none of its products',
  reply: fullCollectionSchema,
});
