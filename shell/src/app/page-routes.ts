import type { AccessRule } from '@haat/shared-contracts/api/access';
import type { Category } from '@haat/shared-contracts/catalog/product';
import type { PageComponent } from '@haat/shared-contracts/page-component';
import type { PageData } from '@haat/shared-contracts/page/page-data';
import { categorySlug, HANDLE_PATTERN, handlePath, PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import { lazyModule, type LazyModule } from '../loading/lazy-module';
import { pageLoadedAfresh } from '../loading/load-afresh';
import { matchRoute } from '../navigation/match-route';
import { OWN_ROUTES } from '../own-routes';
import type { LoadModule } from '../remotes/connect-remotes';
import { releaseIdOf, reportLoads, type Report } from '../remotes/release-reports';

export interface PageRoute extends AccessRule {
  path: string;
  /** The bundle that owns the page. */
  bundle: string;
  releaseId: string;
  page: LazyModule<PageComponent>;
  onBroken: (error: unknown) => void;
}

/** The Releases page, with the login before it, has a document of its own, in which no other remote's code runs. */
function isInThisDocument({ safeMode }: PageData, path: string): boolean {
  return path === PATHS.login || Boolean(safeMode) === (path === PATHS.releases);
}

/** The shell's own pages, and those that the remotes describe. */
export function pageRoutes(page: PageData, loadModule: LoadModule, report: Report): PageRoute[] {
  const own = OWN_ROUTES.map((route) => ({ ...route, bundle: 'shell' }));
  const described = page.remotes.flatMap(({ name, routes }) =>
    routes.map((route) => ({
      ...route,
      bundle: name,
      load: () => loadModule<PageComponent>(name, route.module),
    })),
  );
  const home = described.find(({ path }) => path === PATHS.home);
  const withHome = own.map((route) =>
    home && route.path === PATHS.landing ? { ...home, path: route.path } : route,
  );
  return [...withHome, ...described].map(({ path, access, staff, bundle, load }) => ({
    path,
    access,
    staff,
    bundle,
    releaseId: releaseIdOf(page, bundle),
    page: isInThisDocument(page, path)
      ? reportLoads(report, bundle, lazyModule(load))
      : pageLoadedAfresh(path),
    onBroken: (error) => report(bundle, 'render-failure', error),
  }));
}

/** Until the categories are known, a path that could be a listing or a product's readable URL is a listing. */
export function routeAt(
  routes: PageRoute[],
  pathname: string,
  categories?: Category[],
): PageRoute | undefined {
  const match = matchRoute(routes, pathname);
  const slug = categorySlug(match?.params.categoryName ?? '');
  const namesProduct =
    match?.route.path === PATHS.listing &&
    handlePath(slug) !== SHOP_PATH &&
    categories?.every(({ name }) => categorySlug(name) !== slug);
  const product = namesProduct && routes.find(({ path }) => path === PATHS.productByHandle);
  return product ? { ...product, path: HANDLE_PATTERN } : match?.route;
}
