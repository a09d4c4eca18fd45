import type { Reply } from '@haat/shared-contracts/api';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/entities';
import { nullIfMissing } from '../missing';

/** Never cached between visits, so an edit starts from today's product. Its data is null when there is none. */
export function useProduct(productId: string): UseQueryResult<Product | null> {
  return useQuery({
    queryKey: ['products', 'mfe-admin', 'one', productId],
    queryFn: ({ signal }) =>
      callAsVisitor<Reply<Product>>({ url: `/api/products/${encodeURIComponent(productId)}`, signal }).then(
        (reply) => reply.data,
        nullIfMissing,
      ),
    gcTime: 0,
    refetchOnReconnect: false,
    meta: { failureNotice: 'Getting Product is Failed!' },
  });
}
