import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { SubCategoryChange } from '@haat/shared-contracts/schemas/category';
import { useChange, type Change } from '../use-change';

export function useUpdateCategory(url: string): Change<SubCategoryChange, unknown> {
  return useChange({
    send: (data) => callAsUser<Reply<unknown>>({ method: 'PUT', url, data }),
    topics: ['categories', 'products', 'wishlist'],
    failureNotice: true,
  });
}

export function useRemoveCategory(url: string): Change<void, unknown> {
  return useChange({
    send: () => callAsUser<Reply<unknown>>({ method: 'DELETE', url }),
    topics: ['categories'],
    failureNotice: true,
  });
}
