import type { Product } from '@haat/shared-contracts/entities';
import { useSearchedList, type SearchedList } from '../tables/use-searched-list';

export function useProducts(): SearchedList<Product> {
  return useSearchedList({
    topic: 'products',
    url: '/api/products/',
    failureNotice: 'Getting All Products is Failed!',
  });
}
