import { callApi } from '@haat/shared-contracts/browser/http';
import { deleteProduct } from '@haat/shared-contracts/catalog/calls';
import type { RowToDelete } from '../tables/use-row-deletion';
import { useChange, type Change } from '../use-change';

export function useDeleteProduct(): Change<RowToDelete, unknown> {
  return useChange({
    send: ({ id, basedOn }) => callApi(deleteProduct, { params: { productId: id }, basedOn }),
    topics: ['products', 'wishlist'],
    failureNotice: 'Product Delete is Failed!',
  });
}
