import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi } from '@haat/shared-contracts/browser/http';
import {
  deleteCategory,
  deleteSubCategory,
  updateCategory,
  updateSubCategory,
} from '@haat/shared-contracts/catalog/calls';
import type { SubCategoryChange } from '@haat/shared-contracts/catalog/category-inputs';
import type { Category, SubCategory } from '@haat/shared-contracts/catalog/product';
import { useChange, type Change } from '../use-change';

export function useUpdateCategory(
  of: Category | SubCategory,
): Change<SubCategoryChange & { basedOn?: BasedOn }, unknown> {
  return useChange({
    send: ({ basedOn, ...body }) =>
      'tax' in of
        ? callApi(updateSubCategory, { params: { subCategoryId: of._id }, body, basedOn })
        : callApi(updateCategory, { params: { categoryId: of._id }, body, basedOn }),
    topics: ['categories', 'products', 'wishlist'],
    failureNotice: true,
  });
}

export function useRemoveCategory(of: Category | SubCategory): Change<BasedOn, unknown> {
  return useChange({
    send: (basedOn) =>
      'tax' in of
        ? callApi(deleteSubCategory, { params: { subCategoryId: of._id }, basedOn })
        : callApi(deleteCategory, { params: { categoryId: of._id }, basedOn }),
    topics: ['categories'],
    failureNotice: true,
  });
}
