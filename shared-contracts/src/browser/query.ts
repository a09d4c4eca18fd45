/**
 * The page's one cache of server data. A key starts with its topic and then the bundle's name, such as
 * `['orders', 'mfe-account']`, so one bundle can invalidate a topic without knowing another's keys.
 * The common topics are `address`, `categories`, `orders`, `products`, `users` and `wishlist`.
 */

export {
  keepPreviousData,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
export type {
  InfiniteData,
  QueryClient,
  QueryKey,
  UseInfiniteQueryResult,
  UseMutationResult,
  UseQueryResult,
} from '@tanstack/react-query';

/** Asks the shell for a toast when the query or mutation fails. Without it, a failure shows none. */
export interface FailureMeta extends Record<string, unknown> {
  /** A fixed notice, shown above the server's reason; or true, for that reason alone. */
  failureNotice?: string | true;
}

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: FailureMeta;
    mutationMeta: FailureMeta;
  }
}
