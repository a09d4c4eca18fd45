import { focusManager, MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { connectBus } from '../browser/bus';
import { CallError, reasonOf, staleChangesOf } from '../browser/http';
import type { FailureMeta } from '../browser/query';
import type { Notice, noticeShow } from '../events';
import type { PaintedQuery } from '../page/page-data';

const bus = connectBus<{ sends: { 'notice:show': typeof noticeShow } }>('shell');

function tell(error: unknown, meta: FailureMeta | undefined): void {
  const fixed = meta?.failureNotice;
  if (!fixed) return;
  const reason = reasonOf(error);
  const notice: Notice =
    fixed === true ? { kind: 'error', text: reason } : { kind: 'error', text: fixed, detail: reason };
  bus.send('notice:show', notice);
}

/** A dropped connection is common on a phone, and worth one more try. A server's answer is final. */
function retry(failures: number, error: Error): boolean {
  return failures < 1 && error instanceof CallError && error.status === null;
}

/** How long the data that came with the page stands in for a fetch. */
const PAINTED_FRESH_MS = 15_000;

// The library listens only for a tab that comes to the front, which misses two windows side by side.
focusManager.setEventListener((onFocus) => {
  const listener = (): void => onFocus();
  const events = typeof addEventListener === 'function' ? ['visibilitychange', 'focus'] : [];
  for (const name of events) addEventListener(name, listener);
  return () => events.forEach((name) => removeEventListener(name, listener));
});

/** `paintedAt` is when that data was known to be true. */
export function createQueryClient(painted: PaintedQuery[] = [], paintedAt = 0): QueryClient {
  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError: (error, query) => tell(error, query.meta) }),
    mutationCache: new MutationCache({
      onError(error, _input, _result, mutation) {
        tell(error, mutation.meta);
        if (staleChangesOf(error)) void client.invalidateQueries();
      },
    }),
    // Offline, a call must fail and say so. By default it would wait, and an order could go out hours later.
    defaultOptions: {
      queries: {
        networkMode: 'always',
        staleTime: ({ state }) => (state.dataUpdatedAt === paintedAt ? PAINTED_FRESH_MS : 0),
        retry,
        retryDelay: 500,
        refetchOnWindowFocus: true,
        refetchOnReconnect: true,
      },
      mutations: { networkMode: 'always' },
    },
  });
  for (const { key, data } of painted) client.setQueryData(key, data, { updatedAt: paintedAt });
  return client;
}
