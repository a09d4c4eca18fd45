import { callApi } from '@haat/shared-contracts/browser/http';
import type { QueryKey } from '@haat/shared-contracts/browser/query';
import { getProduct } from '@haat/shared-contracts/catalog/calls';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { productKey } from '../query-keys';

/** Long enough that a product prefetched on hover is not fetched again on the click. */
const FRESH_MS = 10_000;

export interface DataQuery<Data> {
  queryKey: QueryKey;
  queryFn: (context: { signal: AbortSignal }) => Promise<Data>;
  staleTime: number;
}

export async function fetchProduct(productId: string, signal?: AbortSignal): Promise<Product> {
  return (await callApi(getProduct, { params: { productId }, signal })).data;
}

export function productQuery(productId: string): DataQuery<Product> {
  return {
    queryKey: productKey(productId),
    queryFn: ({ signal }) => fetchProduct(productId, signal),
    staleTime: FRESH_MS,
  };
}
