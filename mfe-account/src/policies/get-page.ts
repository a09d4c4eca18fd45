import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsVisitor, CallError } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';

/** Its data is null for a page that the merchant has not filled in. */
export function usePage<Content>(url: string): UseQueryResult<Content | null> {
  return useQuery({
    queryKey: ['settings', 'mfe-account', url],
    async queryFn({ signal }) {
      try {
        return (await callAsVisitor<Reply<Content>>({ url, signal })).data;
      } catch (error) {
        if (error instanceof CallError && error.status === 404) return null;
        throw error;
      }
    },
  });
}
