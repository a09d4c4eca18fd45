import { useQuery, useQueryClient, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { useParams } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { findListed, productQuery } from './product-query';

/** The product that the URL names. One opened from a listing shows at once, from that listing's copy, while a fresh one is fetched. */
export function useProduct(): UseQueryResult<Product> {
  const cache = useQueryClient();
  const name = useParams();
  const listed = findListed(cache, name);
  return useQuery<Product>({
    ...productQuery(cache, name),
    placeholderData: listed,
    // An unknown handle may be any mistyped path, which is no failure.
    meta: name.productId || listed ? { failureNotice: 'Getting Product is Failed!' } : undefined,
  });
}
