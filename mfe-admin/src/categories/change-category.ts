import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { SubCategoryChange } from '@haat/shared-contracts/catalog/category-inputs';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { useChange, type Change } from '../use-change';

export function useUpdateCategory(url: string): Change<SubCategoryChange & { basedOn?: BasedOn }, unknown> {
  return useChange({
    send: ({ basedOn, ...data }) => callAsUser<Reply<unknown>>({ method: 'PUT', url, data, basedOn }),
    topics: ['categories', 'products', 'wishlist'],
    failureNotice: true,
  });
}

export function useRemoveCategory(url: string): Change<BasedOn, unknown> {
  return useChange({
    send: (basedOn) => callAsUser<Reply<unknown>>({ method: 'DELETE', url, basedOn }),
    topics: ['categories'],
    failureNotice: true,
  });
}
