import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductInput } from '@haat/shared-contracts/catalog/product-inputs';
import { useChange, type Change } from '../use-change';

export function useCreateProduct(): Change<ProductInput, Product> {
  return useChange({
    send: (data) => callAsUser<Reply<Product>>({ method: 'POST', url: '/api/products/', data }),
    topics: ['products'],
    failureNotice: 'Product Creation is Failed!',
  });
}
