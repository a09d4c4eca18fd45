import { useCategories } from '@haat/shared-contracts/browser/categories';
import type { PageData } from '@haat/shared-contracts/page/page-data';
import { PATHS } from '@haat/shared-contracts/paths';
import { NotFound } from '@haat/shared-ui/states/not-found';
import { useMemo, type ReactNode } from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';
import { Analytics } from '../analytics/analytics';
import { menuOf } from '../drawers/menu';
import { Guard } from '../guards/guard';
import { Splash } from '../landing/splash';
import { useWelcome } from '../landing/use-welcome';
import { PageSlot } from '../loading/page-slot';
import { useBackToLogin } from '../navigation/use-back-to-login';
import { useScrollMemory } from '../navigation/use-scroll-memory';
import { Frame } from './frame';
import { routeAt, type PageRoute } from './page-routes';

export function App({ page, routes }: { page: PageData; routes: PageRoute[] }): ReactNode {
  const { pathname } = useLocation();
  const menu = useMemo(() => menuOf(page.remotes), [page]);
  const categories = useCategories(routeAt(routes, pathname)?.path === PATHS.listing).data;
  const current = routeAt(routes, pathname, categories);
  const isEntryPage = current?.bundle === 'shell' && current.path !== PATHS.landing;
  const welcomes = useWelcome();

  useBackToLogin();
  useScrollMemory();

  return (
    <>
      <Frame menu={menu} access={current?.access} isEntryPage={isEntryPage}>
        <Routes>
          {current && (
            <Route
              path={current.path}
              element={
                <Guard access={current.access} staff={current.staff} isEntryPage={isEntryPage || welcomes}>
                  <PageSlot key={current.path} route={current} />
                </Guard>
              }
            />
          )}
          <Route path="*" element={<NotFound />} />
        </Routes>
      </Frame>
      <Analytics />
      <Splash />
    </>
  );
}
