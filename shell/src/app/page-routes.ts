import type { Access } from '@haat/shared-contracts/api/access';
import type { PageComponent } from '@haat/shared-contracts/page-component';
import type { PageData } from '@haat/shared-contracts/page/page-data';
import { matchRoutes } from 'react-router-dom';
import { lazyModule, type LazyModule } from '../loading/lazy-module';
import { OWN_ROUTES } from '../own-routes';
import type { LoadModule } from '../remotes/connect-remotes';
import { reportLoads, type Report } from '../remotes/release-reports';

export interface PageRoute {
  path: string;
  access: Access;
  /** The bundle that owns the page. */
  bundle: string;
  page: LazyModule<PageComponent>;
  onBroken: () => void;
}

/** The shell's own pages, and those that the remotes describe. */
export function pageRoutes({ remotes }: PageData, loadModule: LoadModule, report: Report): PageRoute[] {
  const own = OWN_ROUTES.map((route) => ({ ...route, bundle: 'shell' }));
  const described = remotes.flatMap(({ name, routes }) =>
    routes.map((route) => ({
      ...route,
      bundle: name,
      load: () => loadModule<PageComponent>(name, route.module),
    })),
  );
  return [...own, ...described].map(({ path, access, bundle, load }) => ({
    path,
    access,
    bundle,
    page: reportLoads(report, bundle, lazyModule(load)),
    onBroken: () => report(bundle, 'render-failure'),
  }));
}

export function routeAt(routes: PageRoute[], pathname: string): PageRoute | undefined {
  return matchRoutes(routes, pathname)?.[0]?.route;
}
