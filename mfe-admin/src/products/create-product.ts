import { callApi } from '@haat/shared-contracts/browser/http';
import { createProduct } from '@haat/shared-contracts/catalog/calls';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductInput } from '@haat/shared-contracts/catalog/product-inputs';
import { useChange, type Change } from '../use-change';

export function useCreateProduct(): Change<ProductInput, Product> {
  return useChange({
    send: (body) => callApi(createProduct, { body }),
    topics: ['products'],
    failureNotice: 'Product Creation is Failed!',
  });
}
