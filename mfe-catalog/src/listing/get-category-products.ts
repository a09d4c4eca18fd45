import type { ListReply } from '@haat/shared-contracts/api';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/entities';
import { usePagedList, type PagedList } from '@haat/shared-ui/lists/use-paged-list';
import { PAGE_SIZE } from '../cards/page-size';
import { LISTINGS_KEY } from '../query-keys';
import { toParams, type ListingChoices } from './listing-choices';

export function useCategoryProducts(
  categoryId: string,
  choices: ListingChoices,
  { keepPrevious }: { keepPrevious: boolean },
): PagedList<Product> {
  const params = toParams(choices);
  return usePagedList({
    queryKey: [...LISTINGS_KEY, categoryId, params],
    getPage: (cursor, signal) =>
      callAsVisitor<ListReply<Product>>({
        url: `/api/products/categories/${categoryId}`,
        params: { ...params, limit: PAGE_SIZE, cursor },
        signal,
      }),
    failureNotice: 'Getting All Products With Cat-ID is Failed!',
    keepPrevious,
  });
}
