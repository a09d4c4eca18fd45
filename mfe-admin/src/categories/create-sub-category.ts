import { callApi } from '@haat/shared-contracts/browser/http';
import { createSubCategory } from '@haat/shared-contracts/catalog/calls';
import type { SubCategoryInput } from '@haat/shared-contracts/catalog/category-inputs';
import { useChange, type Change } from '../use-change';

export function useCreateSubCategory(): Change<SubCategoryInput & { categoryId: string }, unknown> {
  return useChange({
    send: ({ categoryId, ...body }) => callApi(createSubCategory, { params: { categoryId }, body }),
    topics: ['categories'],
    failureNotice: true,
  });
}
