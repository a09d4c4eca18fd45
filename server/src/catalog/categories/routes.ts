import {
  categoryChangeSchema,
  categorySchema,
  subCategoryChangeSchema,
  subCategorySchema,
} from '@haat/shared-contracts/catalog/category-inputs';
import { route } from '../../platform/routing/route';
import { listCategories } from './categories';
import {
  addCategory,
  addSubCategory,
  changeCategory,
  changeSubCategory,
  removeCategory,
  removeSubCategory,
} from './edit-categories';
import { categoriesReply, categoryReply } from '../products/replies';
import { idParam } from '@haat/shared-contracts/api/input-fields';

export const categoryRoutes = [
  route(
    {
      method: 'POST',
      path: '/api/categories',
      access: 'admin',
      summary: 'Adds a category',
      reply: categoryReply,
      body: categorySchema,
      creates: true,
    },
    async ({ runtime, caller, body }) => ({
      msg: 'The category has been added',
      data: await addCategory(runtime, body, caller),
    }),
  ),
  route(
    {
      method: 'POST',
      path: '/api/categories/:categoryId',
      access: 'admin',
      summary: 'Adds a sub-category, and answers its category',
      reply: categoryReply,
      params: idParam('categoryId'),
      body: subCategorySchema,
      creates: true,
    },
    async ({ runtime, caller, params, body }) => ({
      msg: 'The sub-category has been added',
      data: await addSubCategory(runtime, params.categoryId, body, caller),
    }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/categories',
      access: 'public',
      summary: 'Lists the categories with their sub-categories',
      reply: categoriesReply,
    },
    async ({ runtime }) => ({ msg: 'Categories', data: await listCategories(runtime.db) }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/categories/:categoryId',
      access: 'super-admin',
      summary: "Changes a category's name or description",
      reply: categoryReply,
      params: idParam('categoryId'),
      body: categoryChangeSchema,
    },
    async ({ runtime, caller, params, body, basedOn }) => ({
      msg: 'The category has been updated',
      data: await changeCategory(runtime, params.categoryId, body, caller, basedOn),
    }),
  ),
  route(
    {
      method: 'DELETE',
      path: '/api/categories/:categoryId',
      access: 'super-admin',
      summary: 'Removes a category that holds no product, with its sub-categories',
      reply: categoryReply,
      params: idParam('categoryId'),
    },
    async ({ runtime, caller, params, basedOn }) => ({
      msg: 'The category has been removed',
      data: await removeCategory(runtime, params.categoryId, caller, basedOn),
    }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/sub-categories/:subCategoryId',
      access: 'super-admin',
      summary: "Changes a sub-category's name, description or tax rule, and answers its category",
      reply: categoryReply,
      params: idParam('subCategoryId'),
      body: subCategoryChangeSchema,
    },
    async ({ runtime, caller, params, body, basedOn }) => ({
      msg: 'The sub-category has been updated',
      data: await changeSubCategory(runtime, params.subCategoryId, body, caller, basedOn),
    }),
  ),
  route(
    {
      method: 'DELETE',
      path: '/api/sub-categories/:subCategoryId',
      access: 'super-admin',
      summary: 'Removes a sub-category that holds no product, and answers its category',
      reply: categoryReply,
      params: idParam('subCategoryId'),
    },
    async ({ runtime, caller, params, basedOn }) => ({
      msg: 'The sub-category has been removed',
      data: await removeSubCategory(runtime, params.subCategoryId, caller, basedOn),
    }),
  ),
];
