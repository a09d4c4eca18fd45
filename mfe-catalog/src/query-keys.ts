import type { QueryKey } from '@haat/shared-contracts/browser/query';

export const LISTINGS_KEY = ['products', 'mfe-catalog', 'listing'];
export const FACETS_KEY = ['products', 'mfe-catalog', 'facets'];
export const WISHLIST_KEY = ['wishlist', 'mfe-catalog'];
export const WISHLIST_IDS_KEY = [...WISHLIST_KEY, 'ids'];
export const WISHLIST_PRODUCTS_KEY = [...WISHLIST_KEY, 'products'];

export function productKey(idOrHandle: string): QueryKey {
  return ['products', 'mfe-catalog', 'product', idOrHandle];
}
