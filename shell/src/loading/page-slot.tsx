import { Loading } from '@haat/shared-ui/states/loading';
import { Suspense, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { PageRoute } from '../app/page-routes';
import { Boundary } from './boundary';
import { BrokenPage } from './broken-page';
import { useLazyModule } from './lazy-module';
import { PageFallback } from './page-fallback';

/** A bundle's page. Whatever goes wrong with it stays inside this slot. */
export function PageSlot({ route }: { route: PageRoute }): ReactNode {
  // A failure from before the page was opened is being tried again.
  const [before] = useState(route.page.state$.value);
  const state = useLazyModule(route.page);
  const { pathname } = useLocation();
  const broken = <BrokenPage releaseId={route.releaseId} />;
  if (state.status === 'failed' && state !== before) return broken;
  if (state.status === 'late') return <PageFallback />;
  if (state.status !== 'ready') return <Loading />;
  return (
    <Boundary onBroken={route.onBroken} fallback={broken} resetKey={pathname}>
      <Suspense fallback={<Loading />}>
        <state.value />
      </Suspense>
    </Boundary>
  );
}
