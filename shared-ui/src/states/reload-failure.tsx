import type { ReactNode } from 'react';
import { BusyButton } from '../controls/busy-button';
import type { FailedQuery } from './load-failure';

/** Shown above data that is still on screen after its reload failed. */
export function ReloadFailure({ query }: { query: FailedQuery }): ReactNode {
  return (
    <div
      className="alert alert-warning d-flex align-items-center justify-content-between gap-2 py-2"
      role="alert"
    >
      This did not reload, so it may be out of date.
      <BusyButton
        variant="outline-secondary"
        className="btn-sm"
        busy={query.isFetching}
        onClick={() => query.refetch()}
      >
        Retry
      </BusyButton>
    </div>
  );
}
