import type { ReactNode } from 'react';
import { LoadFailure, type FailedQuery } from './load-failure';
import { Loading } from './loading';

interface WaitingProps {
  query: FailedQuery & { isError: boolean };
  compact?: boolean;
}

/** Shown while a query has no data: a spinner, or its failure with Retry. */
export function Waiting({ query, compact }: WaitingProps): ReactNode {
  return query.isError ? <LoadFailure query={query} /> : <Loading compact={compact} />;
}
