import { RETRY_ATTRIBUTE } from '@haat/shared-contracts/page/first-paint';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';

/** Retry reloads the page, which also picks up a rollback. */
export function PageFallback(): ReactNode {
  usePageTitle('Page Unavailable');
  return (
    <EmptyState
      icon={Unplug}
      tone="trouble"
      heading="h1"
      title="This page did not load"
      text="Your cart and your orders are safe. Check your connection and try again."
    >
      <button
        type="button"
        className="btn btn-primary"
        {...{ [RETRY_ATTRIBUTE]: '' }}
        onClick={() => window.location.reload()}
      >
        Retry
      </button>
    </EmptyState>
  );
}
