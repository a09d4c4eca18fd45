import { callApi } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { listRelatedProducts } from '@haat/shared-contracts/search/calls';
import { productKey } from '../query-keys';
import type { DataQuery } from './product-query';

export function relatedQuery(productId: string): DataQuery<Product[]> {
  return {
    queryKey: [...productKey(productId), 'related'],
    queryFn: async ({ signal }) =>
      (await callApi(listRelatedProducts, { params: { productId }, signal })).data,
    staleTime: 60_000,
  };
}
