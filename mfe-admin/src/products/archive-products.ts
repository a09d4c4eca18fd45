import { callApi } from '@haat/shared-contracts/browser/http';
import { archiveProducts, restoreProducts } from '@haat/shared-contracts/catalog/calls';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { useChange, type Change } from '../use-change';
import { listedFields } from './listed-fields';

export function useArchiveProducts(action: 'archive' | 'restore'): Change<Product[], unknown> {
  return useChange({
    send: (products) =>
      callApi(action === 'archive' ? archiveProducts : restoreProducts, {
        body: { ids: products.map(({ _id }) => _id) },
        basedOn: Object.fromEntries(products.map((product) => [product._id, listedFields(product)])),
      }),
    topics: ['products', 'wishlist'],
    failureNotice: true,
  });
}
