import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { SubCategoryInput } from '@haat/shared-contracts/catalog/category-inputs';
import { useChange, type Change } from '../use-change';

export function useCreateSubCategory(): Change<SubCategoryInput & { categoryId: string }, unknown> {
  return useChange({
    send: ({ categoryId, ...data }) =>
      callAsUser<Reply<unknown>>({ method: 'POST', url: `/api/categories/${categoryId}`, data }),
    topics: ['categories'],
    failureNotice: true,
  });
}
