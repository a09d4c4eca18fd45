/** The server's API as a semantic version: the minor rises with each addition. */
export const API_VERSION = '1.4.0';

export const TOKEN_HEADER = 'x-auth-token';
export const ORDER_KEY_HEADER = 'x-order-key';
export const TOKEN_STORAGE_KEY = 'react_e_commerce_token';
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

export interface Reply<Data> {
  msg: string;
  data: Data;
}

export interface ListReply<Item> extends Reply<Item[]> {
  /** Comes with the first page only; later pages have null. */
  total: number | null;
  nextCursor: string | null;
}

/** `relevance` ranks a search, and is `newest` without one. */
export const PRODUCT_SORTS = ['newest', 'price-asc', 'price-desc', 'popular', 'rating', 'relevance'] as const;
export type ProductSort = (typeof PRODUCT_SORTS)[number];
