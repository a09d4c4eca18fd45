import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { nullIfMissing } from '../missing';

/** Never cached between visits, so an edit starts from today's product. Its data is null when there is none. */
export function useProduct(productId: string, archivedToo = false): UseQueryResult<Product | null> {
  return useQuery({
    queryKey: ['products', 'mfe-admin', 'one', productId, archivedToo],
    queryFn: ({ signal }) =>
      callAsUser<Reply<Product>>({
        url: `/api/manage/products/${encodeURIComponent(productId)}`,
        signal,
      }).then((reply) => (reply && (archivedToo || !reply.data.archived) ? reply.data : null), nullIfMissing),
    gcTime: 0,
    refetchOnReconnect: false,
    meta: { failureNotice: 'Getting Product is Failed!' },
  });
}
