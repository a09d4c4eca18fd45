import type { ListReply } from '@haat/shared-contracts/api/protocol';
import type { InfiniteData, QueryClient } from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { LISTINGS_KEY, WISHLIST_PRODUCTS_KEY } from '../query-keys';

/** Replaces a product in every cached list, or removes it if `product` is null. */
export function updateCards(cache: QueryClient, productId: string, product: Product | null): void {
  for (const queryKey of [LISTINGS_KEY, WISHLIST_PRODUCTS_KEY]) {
    cache.setQueriesData<InfiniteData<ListReply<Product>>>({ queryKey }, (list) => {
      if (!list?.pages.some(({ data }) => data.some(({ _id }) => _id === productId))) return undefined;
      const pages = list.pages.map((page) => ({
        ...page,
        data: page.data.flatMap((listed) => (listed._id === productId ? (product ?? []) : listed)),
      }));
      return { ...list, pages };
    });
  }
}
