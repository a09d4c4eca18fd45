import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useChange, type Change } from '../use-change';

export function useDeleteProduct(): Change<string, unknown> {
  return useChange({
    send: (productId) => callAsUser<Reply<unknown>>({ method: 'DELETE', url: `/api/products/${productId}` }),
    topics: ['products', 'wishlist'],
    failureNotice: 'Product Delete is Failed!',
  });
}
