import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { callApi } from '@haat/shared-contracts/browser/http';
import type { InfiniteData, QueryClient, QueryKey } from '@haat/shared-contracts/browser/query';
import { getProduct, getProductByHandle } from '@haat/shared-contracts/catalog/calls';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { LISTINGS_KEY, productKey } from '../query-keys';

/** Long enough that a product prefetched on hover is not fetched again on the click. */
const FRESH_MS = 10_000;

/** What a URL names a product by. */
export type ProductName = Partial<Record<'productId' | 'handle', string>>;

export interface DataQuery<Data> {
  queryKey: QueryKey;
  queryFn: (context: { signal: AbortSignal }) => Promise<Data>;
  staleTime: number;
}

export function findListed(cache: QueryClient, { productId, handle }: ProductName): Product | undefined {
  return cache
    .getQueriesData<InfiniteData<ListReply<Product>>>({ queryKey: LISTINGS_KEY })
    .flatMap(([, listing]) => listing?.pages.flatMap((page) => page.data) ?? [])
    .find((product) => product._id === productId || product.handle === handle);
}

export async function fetchProduct(productId: string, signal?: AbortSignal): Promise<Product> {
  return (await callApi(getProduct, { params: { productId }, signal })).data;
}

/** It asks by id wherever that is known. */
export function productQuery(cache: QueryClient, name: ProductName): DataQuery<Product> {
  const { productId, handle = '' } = name;
  return {
    queryKey: productKey(productId?.toLowerCase() ?? handle),
    async queryFn({ signal }) {
      const id = productId?.toLowerCase() ?? findListed(cache, name)?._id;
      return id
        ? fetchProduct(id, signal)
        : (await callApi(getProductByHandle, { params: { handle }, signal })).data;
    },
    staleTime: FRESH_MS,
  };
}
