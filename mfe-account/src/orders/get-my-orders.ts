import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { Order } from '@haat/shared-contracts/orders/order';
import { usePagedList, type PagedList } from '@haat/shared-ui/lists/use-paged-list';

const PAGE_SIZE = 20;

export function useMyOrders(): PagedList<Order> {
  return usePagedList({
    queryKey: ['orders', 'mfe-account'],
    getPage: (cursor, signal) =>
      callAsUser<ListReply<Order>>({ url: '/api/orders/me', params: { limit: PAGE_SIZE, cursor }, signal }),
    failureNotice: 'Getting All Your Orders is Failed!',
  });
}
