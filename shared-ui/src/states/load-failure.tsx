import { reasonOf } from '@haat/shared-contracts/browser/http';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { BusyButton } from '../controls/busy-button';
import { EmptyState } from './empty-state';

export interface FailedQuery {
  error: unknown;
  isFetching: boolean;
  refetch: () => unknown;
}

/** Shown in place of a query's data when it fails to load. */
export function LoadFailure({ query, heading }: { query: FailedQuery; heading?: 'h1' | 'h2' }): ReactNode {
  return (
    <EmptyState
      icon={CloudOff}
      tone="trouble"
      heading={heading}
      title="This did not load"
      text={reasonOf(query.error)}
    >
      <BusyButton busy={query.isFetching} onClick={() => query.refetch()}>
        Retry
      </BusyButton>
    </EmptyState>
  );
}
