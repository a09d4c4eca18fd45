import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import type { QueryKey } from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { productKey } from '../query-keys';

/** Long enough that a product fetched as the pointer neared its card is not fetched again at the click. */
const FRESH_MS = 10_000;

export interface DataQuery<Data> {
  queryKey: QueryKey;
  queryFn: (context: { signal: AbortSignal }) => Promise<Data>;
  staleTime: number;
}

export async function fetchProduct(productId: string, signal?: AbortSignal): Promise<Product> {
  const url = `/api/products/${encodeURIComponent(productId)}`;
  return (await callAsVisitor<Reply<Product>>({ url, signal })).data;
}

export function productQuery(productId: string): DataQuery<Product> {
  return {
    queryKey: productKey(productId),
    queryFn: ({ signal }) => fetchProduct(productId, signal),
    staleTime: FRESH_MS,
  };
}
