import type { ManagedUser } from '@haat/shared-contracts/users/user';
import { useSearchedList, type SearchedList } from '../tables/use-searched-list';

export function useUsers(): SearchedList<ManagedUser> {
  return useSearchedList({ topic: 'users', url: '/api/users' });
}
