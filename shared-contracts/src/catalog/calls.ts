import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { requiredText } from '../api/input-fields';
import { listQuerySchema } from '../api/list';
import { countReply } from '../api/reply-fields';
import { LIMITS } from '../limits';
import {
  categoryChangeSchema,
  categoryInputSchema,
  subCategoryChangeSchema,
  subCategoryInputSchema,
} from './category-inputs';
import { categorySchema, productSchema } from './product';
import {
  bulkChangeSchema,
  manageFiltersSchema,
  productChangeSchema,
  productIdsSchema,
  productInputSchema,
} from './product-inputs';
import { stockEntrySchema, unplacedStockSchema } from './stock';
import { placementSchema, unplacedStockQuerySchema } from './stock-inputs';

export const listCategories = defineCall({
  method: 'GET',
  path: '/api/categories',
  access: 'public',
  summary: 'Lists the categories with their sub-categories',
  reply: array(categorySchema).defined(),
});

export const createCategory = defineCall({
  method: 'POST',
  path: '/api/categories',
  access: 'admin',
  scope: 'products:write',
  summary: 'Adds a category',
  body: categoryInputSchema,
  creates: true,
  reply: categorySchema,
});

export const updateCategory = defineCall({
  method: 'PUT',
  path: '/api/categories/:categoryId',
  access: 'super-admin',
  summary: "Changes a category's name or description",
  body: categoryChangeSchema,
  reply: categorySchema,
});

export const deleteCategory = defineCall({
  method: 'DELETE',
  path: '/api/categories/:categoryId',
  access: 'super-admin',
  summary: 'Removes a category that holds no product, with its sub-categories',
  reply: categorySchema,
});

export const createSubCategory = defineCall({
  method: 'POST',
  path: '/api/categories/:categoryId',
  access: 'admin',
  scope: 'products:write',
  summary: 'Adds a sub-category, and returns its category',
  body: subCategoryInputSchema,
  creates: true,
  reply: categorySchema,
});

export const updateSubCategory = defineCall({
  method: 'PUT',
  path: '/api/sub-categories/:subCategoryId',
  access: 'super-admin',
  summary: "Changes a sub-category's name, description or tax rule, and returns its category",
  body: subCategoryChangeSchema,
  reply: categorySchema,
});

export const deleteSubCategory = defineCall({
  method: 'DELETE',
  path: '/api/sub-categories/:subCategoryId',
  access: 'super-admin',
  summary: 'Removes a sub-category that holds no product, and returns its category',
  reply: categorySchema,
});

export const getProduct = defineCall({
  method: 'GET',
  path: '/api/products/:productId',
  access: 'public',
  summary: 'One product',
  reply: productSchema,
});

export const getProductByHandle = defineCall({
  method: 'GET',
  path: '/api/handles/:handle',
  access: 'public',
  summary: 'The product whose page is at /products/HANDLE',
  params: object({ handle: requiredText('handle', LIMITS.urlLength) }),
  reply: productSchema,
});

export const createProduct = defineCall({
  method: 'POST',
  path: '/api/products',
  access: 'admin',
  scope: 'products:write',
  summary: 'Adds a product',
  body: productInputSchema,
  creates: true,
  reply: productSchema,
});

export const updateProduct = defineCall({
  method: 'PUT',
  path: '/api/products/:productId',
  access: 'super-admin',
  scope: 'products:write',
  summary: 'Changes the given fields of a product',
  body: productChangeSchema,
  reply: productSchema,
});

export const deleteProduct = defineCall({
  method: 'DELETE',
  path: '/api/products/:productId',
  access: 'super-admin',
  scope: 'products:write',
  summary: 'Archives a product',
  reply: productSchema,
});

export const listManagedProducts = defineCall({
  method: 'GET',
  path: '/api/manage/products',
  access: 'super-admin',
  scope: 'products:read',
  summary: 'Lists products, with drafts, or the archived ones',
  query: listQuerySchema.concat(manageFiltersSchema),
  reply: array(productSchema).defined(),
});

export const getManagedProduct = defineCall({
  method: 'GET',
  path: '/api/manage/products/:productId',
  access: 'super-admin',
  scope: 'products:read',
  summary: 'One product, even if it is a draft or archived',
  reply: productSchema,
});

export const archiveProducts = defineCall({
  method: 'POST',
  path: '/api/manage/products/archive',
  access: 'super-admin',
  scope: 'products:write',
  summary: 'Archives several products',
  body: productIdsSchema,
  reply: countReply,
});

export const restoreProducts = defineCall({
  method: 'POST',
  path: '/api/manage/products/restore',
  access: 'super-admin',
  scope: 'products:write',
  summary: 'Restores several archived products',
  body: productIdsSchema,
  reply: countReply,
});

export const changeProducts = defineCall({
  method: 'POST',
  path: '/api/manage/products/change',
  access: 'super-admin',
  scope: 'products:write',
  summary: 'Reprices, tags or moves several products: all of them, or none',
  body: productIdsSchema.concat(bulkChangeSchema),
  reply: countReply,
});

export const listStockHistory = defineCall({
  method: 'GET',
  path: '/api/manage/products/:productId/stock',
  access: 'super-admin',
  scope: 'products:read',
  summary: "Lists every change of a product's stock, newest first",
  query: listQuerySchema.omit(['q']),
  reply: array(stockEntrySchema).defined(),
});

export const listUnplacedStock = defineCall({
  method: 'GET',
  path: '/api/manage/unplaced-stock',
  access: 'super-admin',
  scope: 'products:read',
  summary: 'Lists the pieces that came back to removed variants, for up to 200 variants',
  query: unplacedStockQuerySchema,
  reply: array(unplacedStockSchema).defined(),
});

export const placeStock = defineCall({
  method: 'POST',
  path: '/api/manage/unplaced-stock/:variantId',
  access: 'super-admin',
  scope: 'products:write',
  summary: "Moves a removed variant's pieces to the product's other variants, or writes them off",
  body: placementSchema,
  reply: productSchema,
});
