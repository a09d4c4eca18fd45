import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductChange } from '@haat/shared-contracts/catalog/product-inputs';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { useChange, type Change } from '../use-change';

export function useUpdateProduct(productId: string): Change<ProductChange & { basedOn: BasedOn }, Product> {
  return useChange({
    send: ({ basedOn, ...data }) =>
      callAsUser<Reply<Product>>({ method: 'PUT', url: `/api/products/${productId}`, data, basedOn }),
    topics: ['products', 'wishlist'],
    failureNotice: 'Product Update is Failed!',
  });
}
