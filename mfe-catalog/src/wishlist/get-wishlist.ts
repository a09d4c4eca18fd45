import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { usePagedList, type PagedList } from '@haat/shared-ui/lists/use-paged-list';
import { PAGE_SIZE } from '../cards/page-size';
import { WISHLIST_PRODUCTS_KEY } from '../query-keys';

export function useWishlistProducts(): PagedList<Product> {
  return usePagedList({
    queryKey: WISHLIST_PRODUCTS_KEY,
    getPage: (cursor, signal) =>
      callAsUser<ListReply<Product>>({ url: '/api/wishlist', params: { limit: PAGE_SIZE, cursor }, signal }),
    failureNotice: 'Getting Your Wishlist is Failed!',
  });
}
