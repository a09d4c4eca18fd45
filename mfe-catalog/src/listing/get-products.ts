import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductListReply } from '@haat/shared-contracts/search/facets';
import type { PagedListOptions } from '@haat/shared-ui/lists/use-paged-list';
import { PAGE_SIZE } from '../cards/page-size';
import { LISTINGS_KEY } from '../query-keys';
import { matchParams, type ListingChoices } from './listing-choices';
import { toSearchParams } from './to-search-params';

/** A category's products, or with no category the whole shop's. `pagedQuery` makes it a query for the cache. */
export function productList(
  categoryId: string | undefined,
  choices: ListingChoices,
): PagedListOptions<Product> {
  const sort = choices.sort ?? (choices.query ? 'relevance' : undefined);
  const params = { ...matchParams(choices), sort };
  const url = categoryId ? `/api/products/categories/${categoryId}` : '/api/products/';
  return {
    queryKey: [...LISTINGS_KEY, categoryId ?? 'all', params],
    getPage: (cursor, signal) =>
      callAsVisitor<ProductListReply>({
        url,
        params: toSearchParams({ ...params, limit: PAGE_SIZE, cursor }),
        signal,
      }),
    failureNotice: categoryId
      ? 'Getting All Products With Cat-ID is Failed!'
      : 'Getting All Products is Failed!',
  };
}
