import type { Reply } from '@haat/shared-contracts/api';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import type { QueryKey } from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/entities';
import { productKey } from '../query-keys';

/** Long enough that a product fetched as the pointer neared its card is not fetched again at the click. */
const FRESH_MS = 10_000;

export interface DataQuery<Data> {
  queryKey: QueryKey;
  queryFn: (context: { signal: AbortSignal }) => Promise<Data>;
  staleTime: number;
}

export function productQuery(productId: string): DataQuery<Product> {
  const url = `/api/products/${encodeURIComponent(productId)}`;
  return {
    queryKey: productKey(productId),
    queryFn: async ({ signal }) => (await callAsVisitor<Reply<Product>>({ url, signal })).data,
    staleTime: FRESH_MS,
  };
}
