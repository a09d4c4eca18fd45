import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser, type Call } from '@haat/shared-contracts/browser/http';
import { useQueryClient } from '@haat/shared-contracts/browser/query';
import { useChange, type Change } from '../use-change';

/** A call from an order's page. After a failure the page reloads too, as someone else may have moved the order on. */
export function useOrderChange(failureNotice: string): Change<Call, unknown> {
  const queries = useQueryClient();
  return useChange({
    send: (call: Call) =>
      callAsUser<Reply<unknown>>(call).catch((error: unknown) => {
        void queries.invalidateQueries({ queryKey: ['orders'] });
        throw error;
      }),
    topics: ['orders', 'products', 'users'],
    failureNotice,
  });
}
