import { callApi } from '@haat/shared-contracts/browser/http';
import { createCategory } from '@haat/shared-contracts/catalog/calls';
import type { CategoryInput } from '@haat/shared-contracts/catalog/category-inputs';
import type { Category } from '@haat/shared-contracts/catalog/product';
import { useChange, type Change } from '../use-change';

export function useCreateCategory(): Change<CategoryInput, Category> {
  return useChange({
    send: (body) => callApi(createCategory, { body }),
    topics: ['categories'],
    failureNotice: true,
  });
}
