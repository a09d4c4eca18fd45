import type { User } from '@haat/shared-contracts/entities';
import { useSearchedList, type SearchedList } from '../tables/use-searched-list';

export function useUsers(): SearchedList<User> {
  return useSearchedList({ topic: 'users', url: '/api/users' });
}
