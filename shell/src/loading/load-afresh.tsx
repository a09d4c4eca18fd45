import type { PageComponent } from '@haat/shared-contracts/page-component';
import { PATHS } from '@haat/shared-contracts/paths';
import { Loading } from '@haat/shared-ui/states/loading';
import { useEffect, type ReactNode } from 'react';
import { reloadWhenIdle } from '../navigation/reload-when-idle';
import { lazyModule, type LazyModule } from './lazy-module';

/** Stands in for a page that needs a new document from the server. */
export function pageLoadedAfresh(path: string): LazyModule<PageComponent> {
  function LoadAfresh(): ReactNode {
    // The router knows more spellings of a path than the server does, and a plain reload of one would never end.
    useEffect(
      () => reloadWhenIdle(path === PATHS.releases && location.pathname !== path ? path : undefined),
      [],
    );
    return <Loading />;
  }
  return lazyModule<PageComponent>(() => Promise.resolve({ default: LoadAfresh }));
}
