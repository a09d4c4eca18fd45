import { Loading } from '@haat/shared-ui/states/loading';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { PageRoute } from '../app/page-routes';
import { useLazyModule } from './lazy-module';
import { PageBoundary } from './page-boundary';
import { PageFallback } from './page-fallback';

/** A bundle's page. Whatever goes wrong with it stays inside this slot. */
export function PageSlot({ route }: { route: PageRoute }): ReactNode {
  const state = useLazyModule(route.page);
  const { pathname } = useLocation();
  if (state.status === 'failed' || state.status === 'late') return <PageFallback />;
  if (state.status !== 'ready') return <Loading />;
  return (
    <PageBoundary onBroken={route.onBroken} resetKey={pathname}>
      <state.value />
    </PageBoundary>
  );
}
