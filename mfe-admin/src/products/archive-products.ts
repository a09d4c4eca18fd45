import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { useChange, type Change } from '../use-change';
import { listedFields } from './listed-fields';

export function useArchiveProducts(action: 'archive' | 'restore'): Change<Product[], unknown> {
  return useChange({
    send: (products) =>
      callAsUser<Reply<unknown>>({
        method: 'POST',
        url: `/api/manage/products/${action}`,
        data: { ids: products.map(({ _id }) => _id) },
        basedOn: Object.fromEntries(products.map((product) => [product._id, listedFields(product)])),
      }),
    topics: ['products', 'wishlist'],
    failureNotice: true,
  });
}
