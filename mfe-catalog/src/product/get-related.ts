import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { productKey } from '../query-keys';
import type { DataQuery } from './product-query';

export function relatedQuery(productId: string): DataQuery<Product[]> {
  const url = `/api/products/${productId}/related`;
  return {
    queryKey: [...productKey(productId), 'related'],
    queryFn: async ({ signal }) => (await callAsVisitor<Reply<Product[]>>({ url, signal })).data,
    staleTime: 60_000,
  };
}
