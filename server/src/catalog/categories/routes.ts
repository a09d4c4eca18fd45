import * as calls from '@haat/shared-contracts/catalog/calls';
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

export const categoryRoutes = [
  route(calls.createCategory, async ({ runtime, caller, body }) => ({
    msg: 'The category has been added',
    data: await addCategory(runtime, body, caller),
  })),
  route(calls.createSubCategory, async ({ runtime, caller, params, body }) => ({
    msg: 'The sub-category has been added',
    data: await addSubCategory(runtime, params.categoryId, body, caller),
  })),
  route(calls.listCategories, async ({ runtime }) => ({
    msg: 'Categories',
    data: await listCategories(runtime.db),
  })),
  route(calls.updateCategory, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The category has been updated',
    data: await changeCategory(runtime, params.categoryId, body, caller, basedOn),
  })),
  route(calls.deleteCategory, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'The category has been removed',
    data: await removeCategory(runtime, params.categoryId, caller, basedOn),
  })),
  route(calls.updateSubCategory, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The sub-category has been updated',
    data: await changeSubCategory(runtime, params.subCategoryId, body, caller, basedOn),
  })),
  route(calls.deleteSubCategory, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'The sub-category has been removed',
    data: await removeSubCategory(runtime, params.subCategoryId, caller, basedOn),
  })),
];
