import { callApi } from '@haat/shared-contracts/browser/http';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { listCategoryProducts, listProducts } from '@haat/shared-contracts/search/calls';
import type { PagedListOptions } from '@haat/shared-ui/lists/use-paged-list';
import { PAGE_SIZE } from '../cards/page-size';
import { LISTINGS_KEY } from '../query-keys';
import { matchParams, type ListingChoices } from './listing-choices';
import { toSearchParams } from './to-search-params';

/** The list of a category's products, or of the whole shop's if there is no category. */
export function productList(
  categoryId: string | undefined,
  choices: ListingChoices,
): PagedListOptions<Product> {
  const sort = choices.sort ?? (choices.query ? 'relevance' : undefined);
  const params = { ...matchParams(choices), sort };
  return {
    queryKey: [...LISTINGS_KEY, categoryId ?? 'all', params],
    getPage(cursor, signal) {
      const query = toSearchParams({ ...params, limit: PAGE_SIZE, cursor });
      return categoryId
        ? callApi(listCategoryProducts, { params: { categoryId }, query, signal })
        : callApi(listProducts, { query, signal });
    },
    failureNotice: categoryId
      ? 'Getting All Products With Cat-ID is Failed!'
      : 'Getting All Products is Failed!',
  };
}
