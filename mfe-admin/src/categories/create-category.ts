import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Category } from '@haat/shared-contracts/catalog/product';
import type { CategoryInput } from '@haat/shared-contracts/catalog/category-inputs';
import { useChange, type Change } from '../use-change';

export function useCreateCategory(): Change<CategoryInput, Category> {
  return useChange({
    send: (data) => callAsUser<Reply<Category>>({ method: 'POST', url: '/api/categories/', data }),
    topics: ['categories'],
    failureNotice: true,
  });
}
