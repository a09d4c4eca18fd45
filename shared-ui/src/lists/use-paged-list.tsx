import type { ListReply } from '@haat/shared-contracts/api/protocol';
import {
  keepPreviousData,
  useInfiniteQuery,
  type FailureMeta,
  type InfiniteData,
  type QueryKey,
  type UseInfiniteQueryResult,
} from '@haat/shared-contracts/browser/query';
import { useMemo } from 'react';

/** Longer than a person spends on the page that a row or a card opens. */
const CACHE_TIME_MS = 30 * 60_000;

export interface PagedListOptions<Item> {
  queryKey: QueryKey;
  /** Resolves to undefined when the call was skipped because there is no token. */
  getPage: (cursor: string | undefined, signal: AbortSignal) => Promise<ListReply<Item> | undefined>;
  failureNotice?: string;
  /** Shows the last key's items while a new key's load, as when a search is typed. */
  keepPrevious?: boolean;
  enabled?: boolean;
}

export interface PagedList<Item> {
  items: Item[];
  /** Undefined until the first page has come. */
  total: number | undefined;
  query: UseInfiniteQueryResult<InfiniteData<ListReply<Item>>>;
}

interface PagedQuery<Item> {
  queryKey: QueryKey;
  queryFn: (context: { pageParam: string | undefined; signal: AbortSignal }) => Promise<ListReply<Item>>;
  initialPageParam: string | undefined;
  getNextPageParam: (page: ListReply<Item>) => string | null;
  gcTime: number;
  meta: FailureMeta;
}

/** The list's query options, so that it can also be fetched outside a component. */
export function pagedQuery<Item>({
  queryKey,
  getPage,
  failureNotice,
}: PagedListOptions<Item>): PagedQuery<Item> {
  return {
    queryKey,
    queryFn: async ({ pageParam, signal }) =>
      (await getPage(pageParam, signal)) ?? { msg: '', data: [], total: 0, nextCursor: null },
    initialPageParam: undefined,
    getNextPageParam: (page) => page.nextCursor,
    gcTime: CACHE_TIME_MS,
    meta: { failureNotice },
  };
}

/** A list that grows as the person scrolls. Its pages stay cached, so Back restores all of them. */
export function usePagedList<Item extends { _id: string }>(options: PagedListOptions<Item>): PagedList<Item> {
  const query = useInfiniteQuery({
    ...pagedQuery(options),
    placeholderData: options.keepPrevious ? keepPreviousData : undefined,
    enabled: options.enabled,
  });
  const pages = query.data?.pages;
  // An item whose price or sales changed between two pages can come on both.
  const items = useMemo(
    () => [...new Map(pages?.flatMap((page) => page.data.map((item) => [item._id, item] as const))).values()],
    [pages],
  );
  return { items, total: pages?.[0]?.total ?? undefined, query };
}
