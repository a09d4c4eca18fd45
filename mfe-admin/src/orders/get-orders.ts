import type { ListReply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useSearchParams } from '@haat/shared-contracts/browser/router';
import type { Order } from '@haat/shared-contracts/entities';
import { ORDER_STATUSES } from '@haat/shared-contracts/order-status';
import { isDate, type OrderFilters } from '@haat/shared-contracts/schemas/order';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import { useSearch, type SearchedList } from '../tables/use-searched-list';
import { useNewOrders } from './use-new-orders';

const PAGE_SIZE = 25;

export function isFiltered({ status, from, to }: OrderFilters): boolean {
  return Boolean(status ?? from ?? to);
}

/** What a mistyped link holds is ignored. */
function filtersIn(params: URLSearchParams): OrderFilters {
  const [from, to] = [params.get('from'), params.get('to')].map((day) =>
    day && isDate(day) ? day : undefined,
  );
  return { status: ORDER_STATUSES.find((status) => status === params.get('status')), from, to };
}

/** The orders that the URL asks for. New ones join them as they are placed. */
export function useOrders(): SearchedList<Order> & { filters: OrderFilters } {
  const search = useSearch();
  const [params] = useSearchParams();
  const filters = { ...filtersIn(params), q: search.query || undefined };
  const queryKey = ['orders', 'mfe-admin', 'list', filters];
  const getPage = (cursor: string | undefined, signal: AbortSignal): Promise<ListReply<Order> | undefined> =>
    callAsUser({ url: '/api/orders/all', params: { limit: PAGE_SIZE, cursor, ...filters }, signal });
  const list = usePagedList({
    queryKey,
    getPage,
    failureNotice: 'Getting All Orders is Failed!',
    keepPrevious: true,
  });
  useNewOrders(queryKey, getPage);
  return { ...list, search, filters };
}
