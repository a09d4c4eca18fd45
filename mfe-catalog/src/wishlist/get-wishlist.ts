import { callApi } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { listWishlist } from '@haat/shared-contracts/wishlist/calls';
import { usePagedList, type PagedList } from '@haat/shared-ui/lists/use-paged-list';
import { PAGE_SIZE } from '../cards/page-size';
import { WISHLIST_PRODUCTS_KEY } from '../query-keys';

export function useWishlistProducts(): PagedList<Product> {
  return usePagedList({
    queryKey: WISHLIST_PRODUCTS_KEY,
    getPage: (cursor, signal) => callApi(listWishlist, { query: { limit: PAGE_SIZE, cursor }, signal }),
    failureNotice: 'Getting Your Wishlist is Failed!',
  });
}
