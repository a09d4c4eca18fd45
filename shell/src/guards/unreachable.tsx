import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSessionRetry } from '../session/use-session-retry';

export function Unreachable({ children }: { children?: ReactNode }): ReactNode {
  const { retry, retrying } = useSessionRetry();
  usePageTitle('No Connection');
  return (
    <EmptyState
      icon={CloudOff}
      tone="trouble"
      heading="h1"
      title="Your account did not load"
      text="You are still logged in. Check your connection and try again."
    >
      <BusyButton busy={retrying} onClick={retry}>
        Retry
      </BusyButton>
      {children}
    </EmptyState>
  );
}
