import type { Reply } from '@haat/shared-contracts/api/protocol';
import { useQueryClient } from '@haat/shared-contracts/browser/query';
import { useChange, type Change } from '../use-change';

/** Sends a change from an order's page. A failure reloads the order too, as someone else may have changed it. */
export function useOrderChange<Input = void, Data = unknown>(
  failureNotice: string,
  send: (input: Input) => Promise<Reply<Data> | undefined>,
): Change<Input, Data> {
  const queries = useQueryClient();
  return useChange({
    send: (input: Input) =>
      send(input).catch((error: unknown) => {
        void queries.invalidateQueries({ queryKey: ['orders'] });
        throw error;
      }),
    topics: ['orders', 'products', 'users'],
    failureNotice,
  });
}
