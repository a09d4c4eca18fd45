import { callApi } from '@haat/shared-contracts/browser/http';
import { useSearchParams } from '@haat/shared-contracts/browser/router';
import { listManagedProducts } from '@haat/shared-contracts/catalog/calls';
import { MANAGE_SORTS, PRODUCT_STATES } from '@haat/shared-contracts/catalog/manage-products';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ManageFilters } from '@haat/shared-contracts/catalog/product-inputs';
import { useSearchedList, type SearchedList } from '../tables/use-searched-list';

/** The products that the URL asks for. Unknown filter values are ignored. */
export function useProducts(): SearchedList<Product> & { filters: ManageFilters } {
  const [params] = useSearchParams();
  const filters: ManageFilters = {
    state: PRODUCT_STATES.find((state) => state === params.get('state')),
    stock: params.get('stock') === 'low' ? 'low' : undefined,
    sort: MANAGE_SORTS.find((sort) => sort === params.get('sort')) ?? 'newest',
  };
  const list = useSearchedList({
    topic: 'products',
    getPage: (query, signal) => callApi(listManagedProducts, { query: { ...query, ...filters }, signal }),
    failureNotice: 'Getting All Products is Failed!',
    filters,
  });
  return { ...list, filters };
}
