import { categorySchema, subCategorySchema } from '@haat/shared-contracts/schemas/category';
import { idParam, route } from '../http/route';
import { getCategory, insertCategory, insertSubCategory, listCategories } from './categories';
import { categoriesReply, categoryReply } from './replies';

export const categoryRoutes = [
  route({
    method: 'POST',
    path: '/api/categories',
    access: 'admin',
    summary: 'Adds a category',
    answers: categoryReply,
    body: categorySchema,
    handle: async ({ shop, body }) => ({
      msg: 'The category has been added',
      data: await insertCategory(shop.db, body),
    }),
  }),
  route({
    method: 'POST',
    path: '/api/categories/:categoryId',
    access: 'admin',
    summary: 'Adds a sub-category, and answers its category',
    answers: categoryReply,
    params: idParam('categoryId'),
    body: subCategorySchema,
    async handle({ shop, params, body }) {
      await insertSubCategory(shop.db, params.categoryId, body);
      return { msg: 'The sub-category has been added', data: await getCategory(shop.db, params.categoryId) };
    },
  }),
  route({
    method: 'GET',
    path: '/api/categories',
    access: 'public',
    summary: 'Lists the categories with their sub-categories',
    answers: categoriesReply,
    handle: async ({ shop }) => ({ msg: 'Categories', data: await listCategories(shop.db) }),
  }),
];
