import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { getManagedProduct } from '@haat/shared-contracts/catalog/calls';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { nullIfMissing } from '../missing';

/** Never cached between visits, so an edit starts from the current product. Its data is null when there is none. */
export function useProduct(productId: string, archivedToo = false): UseQueryResult<Product | null> {
  return useQuery({
    queryKey: ['products', 'mfe-admin', 'one', productId, archivedToo],
    queryFn: ({ signal }) =>
      callApi(getManagedProduct, { params: { productId }, signal }).then(
        (reply) => (reply && (archivedToo || !reply.data.archived) ? reply.data : null),
        nullIfMissing,
      ),
    gcTime: 0,
    refetchOnReconnect: false,
    meta: { failureNotice: 'Getting Product is Failed!' },
  });
}
