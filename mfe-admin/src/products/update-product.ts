import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi } from '@haat/shared-contracts/browser/http';
import { updateProduct } from '@haat/shared-contracts/catalog/calls';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductChange } from '@haat/shared-contracts/catalog/product-inputs';
import { useChange, type Change } from '../use-change';

export function useUpdateProduct(productId: string): Change<ProductChange & { basedOn: BasedOn }, Product> {
  return useChange({
    send: ({ basedOn, ...body }) => callApi(updateProduct, { params: { productId }, body, basedOn }),
    topics: ['products', 'wishlist'],
    failureNotice: 'Product Update is Failed!',
  });
}
