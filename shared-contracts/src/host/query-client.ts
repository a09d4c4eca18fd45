import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { CallError, reasonOf } from '../browser/http';
import type { FailureMeta } from '../browser/query';
import type { Notice } from '../events';
import { send } from './channels';

function tell(error: unknown, meta: FailureMeta | undefined): void {
  const fixed = meta?.failureNotice;
  if (!fixed) return;
  const reason = reasonOf(error);
  const notice: Notice =
    fixed === true ? { kind: 'error', text: reason } : { kind: 'error', text: fixed, detail: reason };
  send('notice:show', notice);
}

/** A dropped connection is common on a phone, and worth one more try. A server's answer is final. */
function retry(failures: number, error: Error): boolean {
  return failures < 1 && error instanceof CallError && error.status === null;
}

export function createQueryClient(): QueryClient {
  return new QueryClient({
    queryCache: new QueryCache({ onError: (error, query) => tell(error, query.meta) }),
    mutationCache: new MutationCache({
      onError: (error, _input, _result, mutation) => tell(error, mutation.meta),
    }),
    // Offline, a call must fail and say so. By default it would wait, and an order could go out hours later.
    defaultOptions: {
      queries: {
        networkMode: 'always',
        retry,
        retryDelay: 500,
        refetchOnWindowFocus: false,
        refetchOnReconnect: true,
      },
      mutations: { networkMode: 'always' },
    },
  });
}
