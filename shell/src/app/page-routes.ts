import type { Access } from '@haat/shared-contracts/access';
import type { PageData } from '@haat/shared-contracts/page-data';
import type { ComponentType } from 'react';
import { lazyModule, type LazyModule } from '../loading/lazy-module';
import { OWN_ROUTES } from '../own-routes';
import type { LoadModule } from '../remotes/connect-remotes';

export interface PageRoute {
  path: string;
  access: Access;
  /** The bundle that owns the page. */
  bundle: string;
  page: LazyModule<ComponentType>;
}

/** The shell's own pages, and those that the remotes describe. */
export function pageRoutes({ remotes }: PageData, loadModule: LoadModule): PageRoute[] {
  const own = OWN_ROUTES.map(({ path, access, load }) => ({
    path,
    access,
    bundle: 'shell',
    page: lazyModule(load),
  }));
  const described = remotes.flatMap((remote) =>
    remote.routes.map(({ path, access, module }) => ({
      path,
      access,
      bundle: remote.name,
      page: lazyModule(() => loadModule<ComponentType>(remote.name, module)),
    })),
  );
  return [...own, ...described];
}
