import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useChange, type Change } from '../use-change';

export function useArchiveProducts(action: 'archive' | 'restore'): Change<string[], unknown> {
  return useChange({
    send: (ids) =>
      callAsUser<Reply<unknown>>({ method: 'POST', url: `/api/manage/products/${action}`, data: { ids } }),
    topics: ['products', 'wishlist'],
    failureNotice: true,
  });
}
