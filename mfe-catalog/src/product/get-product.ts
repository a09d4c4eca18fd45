import type { ListReply } from '@haat/shared-contracts/api/protocol';
import {
  useQuery,
  useQueryClient,
  type InfiniteData,
  type QueryClient,
  type UseQueryResult,
} from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { LISTINGS_KEY } from '../query-keys';
import { productQuery } from './product-query';

function findListed(cache: QueryClient, productId: string): Product | undefined {
  return cache
    .getQueriesData<InfiniteData<ListReply<Product>>>({ queryKey: LISTINGS_KEY })
    .flatMap(([, listing]) => listing?.pages.flatMap((page) => page.data) ?? [])
    .find((product) => product._id === productId);
}

/** A product opened from a listing shows at once, from that listing's copy, while a fresh one is fetched. */
export function useProduct(productId: string): UseQueryResult<Product> {
  const cache = useQueryClient();
  return useQuery<Product>({
    ...productQuery(productId),
    placeholderData: () => findListed(cache, productId),
    meta: { failureNotice: 'Getting Product is Failed!' },
  });
}
