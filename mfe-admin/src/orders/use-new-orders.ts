import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { callApi } from '@haat/shared-contracts/browser/http';
import {
  useQuery,
  useQueryClient,
  type InfiniteData,
  type QueryClient,
  type QueryKey,
} from '@haat/shared-contracts/browser/query';
import { countOrders } from '@haat/shared-contracts/orders/calls';
import type { Order } from '@haat/shared-contracts/orders/order';

const POLL_MS = 5_000;
/** With more pages of new orders than this, the list starts afresh. */
const MAX_PAGES = 8;

type Pages = InfiniteData<ListReply<Order>>;
export type GetPage = (
  cursor: string | undefined,
  signal: AbortSignal,
  limit?: number,
) => Promise<ListReply<Order> | undefined>;

/** Reads from the top down to the orders that are shown. Undefined if it does not reach them. */
async function readNew(
  shown: Pages,
  getPage: GetPage,
  signal: AbortSignal,
): Promise<Pick<ListReply<Order>, 'data' | 'total'> | undefined> {
  const known = new Set(shown.pages.flatMap((page) => page.data.map(({ _id }) => _id)));
  const read: ListReply<Order>[] = [];
  while (read.length < MAX_PAGES) {
    const page = await getPage(read[read.length - 1]?.nextCursor ?? undefined, signal);
    if (!page) return undefined;
    read.push(page);
    const orders = read.flatMap(({ data }) => data);
    const lastKnown = orders.map(({ _id }) => known.has(_id)).lastIndexOf(true);
    if (lastKnown >= 0) {
      return {
        data: orders.slice(0, lastKnown).filter(({ _id }) => !known.has(_id)),
        total: read[0]?.total ?? null,
      };
    }
    if (!page.nextCursor) return undefined;
  }
  return undefined;
}

/** False if the list was busy, and must be tried again. */
async function showNew(
  queries: QueryClient,
  queryKey: QueryKey,
  getPage: GetPage,
  signal: AbortSignal,
): Promise<boolean> {
  const shown = queries.getQueryData<Pages>(queryKey);
  const [first, ...rest] = shown?.pages ?? [];
  if (!shown || !first) return false;
  const fresh = await readNew(shown, getPage, signal);
  if (queries.isFetching({ queryKey }) > 0 || queries.getQueryData(queryKey) !== shown) return false;
  if (fresh) {
    const top = { ...first, total: fresh.total, data: [...fresh.data, ...first.data] };
    queries.setQueryData<Pages>(queryKey, { ...shown, pages: [top, ...rest] });
  } else {
    await queries.invalidateQueries({ queryKey });
  }
  return true;
}

/**
 * Polls the count of all orders while the tab is visible, and puts new ones on top of the list. A reload of the
 * list would push its last rows out, with whatever had been ticked or chosen in them.
 */
export function useNewOrders(listKey: QueryKey, getPage: GetPage): void {
  const queries = useQueryClient();
  useQuery({
    queryKey: ['order-count', 'mfe-admin', listKey],
    async queryFn({ queryKey, signal }): Promise<number | null> {
      const seen = queries.getQueryData<number | null>(queryKey) ?? null;
      const reply = await callApi(countOrders, { signal });
      if (!reply || reply.data.count === seen) return seen;
      const { count } = reply.data;
      const hasAll = queries.getQueryData<Pages>(listKey)?.pages[0]?.total === count;
      return hasAll || (await showNew(queries, listKey, getPage, signal)) ? count : seen;
    },
    initialData: null,
    staleTime: Infinity,
    gcTime: 0,
    refetchInterval: POLL_MS,
    refetchOnWindowFocus: 'always',
  });
}
