import type { Order } from '@haat/shared-contracts/entities';
import { useSearchedList, type SearchedList } from '../tables/use-searched-list';

export function useOrders(): SearchedList<Order> {
  return useSearchedList({
    topic: 'orders',
    url: '/api/orders/all',
    failureNotice: 'Getting All Orders is Failed!',
  });
}
