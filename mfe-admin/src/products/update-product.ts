import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/entities';
import type { ProductChange } from '@haat/shared-contracts/schemas/product';
import { useChange, type Change } from '../use-change';

export function useUpdateProduct(productId: string): Change<ProductChange, Product> {
  return useChange({
    send: (data) => callAsUser<Reply<Product>>({ method: 'PUT', url: `/api/products/${productId}`, data }),
    topics: ['products', 'wishlist'],
    failureNotice: 'Product Update is Failed!',
  });
}
