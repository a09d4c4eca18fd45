import { isDate } from '@haat/shared-contracts/api/input-fields';
import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQueryClient, type InfiniteData } from '@haat/shared-contracts/browser/query';
import { useSearchParams } from '@haat/shared-contracts/browser/router';
import { listOrders } from '@haat/shared-contracts/orders/calls';
import type { OrderFilters } from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import { useSearch, type SearchedList } from '../tables/use-searched-list';
import { useNewOrders, type GetPage } from './use-new-orders';

const PAGE_SIZE = 25;
const MAX_FIRST_PAGE_SIZE = 200;

type Page = ListReply<Order>;

export function isFiltered({ status, from, to }: OrderFilters): boolean {
  return Boolean(status ?? from ?? to);
}

/** Ignores an invalid status or date in the URL. */
function filtersIn(params: URLSearchParams): OrderFilters {
  const [from, to] = [params.get('from'), params.get('to')].map((day) =>
    day && isDate(day) ? day : undefined,
  );
  return { status: ORDER_STATUSES.find((status) => status === params.get('status')), from, to };
}

/** On a reload the first page grows by the new orders, so a row that is ticked or being edited stays on it. */
async function getFirstPage(getPage: GetPage, signal: AbortSignal, shown?: Page): Promise<Page | undefined> {
  let page = await getPage(undefined, signal);
  if (!page || !shown) return page;
  const size = Math.min(shown.data.length + (page.total ?? 0) - (shown.total ?? 0), MAX_FIRST_PAGE_SIZE);
  while (page.nextCursor && page.data.length < size) {
    const next = await getPage(page.nextCursor, signal, Math.min(size - page.data.length, PAGE_SIZE));
    if (!next) break;
    page = { ...page, data: [...page.data, ...next.data], nextCursor: next.nextCursor };
  }
  return page;
}

/** The orders that the URL asks for. New ones join them as they are placed. */
export function useOrders(): SearchedList<Order> & { filters: OrderFilters } {
  const search = useSearch();
  const [params] = useSearchParams();
  const filters = { ...filtersIn(params), q: search.query || undefined };
  const queryKey = ['orders', 'mfe-admin', 'list', filters];
  const queries = useQueryClient();
  const getPage: GetPage = (cursor, signal, limit = PAGE_SIZE) =>
    callApi(listOrders, { query: { limit, cursor, ...filters }, signal });
  const list = usePagedList({
    queryKey,
    getPage: (cursor, signal) =>
      cursor
        ? getPage(cursor, signal)
        : getFirstPage(getPage, signal, queries.getQueryData<InfiniteData<Page>>(queryKey)?.pages[0]),
    failureNotice: 'Getting All Orders is Failed!',
    keepPrevious: true,
  });
  useNewOrders(queryKey, getPage);
  return { ...list, search, filters };
}
