import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { RowToDelete } from '../tables/use-row-deletion';
import { useChange, type Change } from '../use-change';

export function useDeleteProduct(): Change<RowToDelete, unknown> {
  return useChange({
    send: ({ id, basedOn }) =>
      callAsUser<Reply<unknown>>({ method: 'DELETE', url: `/api/products/${id}`, basedOn }),
    topics: ['products', 'wishlist'],
    failureNotice: 'Product Delete is Failed!',
  });
}
