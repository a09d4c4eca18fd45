import type { PageData } from '@haat/shared-contracts/page-data';
import { NotFound } from '@haat/shared-ui/states/not-found';
import { useMemo, useRef, type ReactNode } from 'react';
import { matchRoutes, Route, Routes, useLocation } from 'react-router-dom';
import { menuOf } from '../drawers/menu';
import { Guard } from '../guards/guard';
import { Header } from '../header/header';
import { Splash } from '../landing/splash';
import { PageSlot } from '../loading/page-slot';
import { useBackToLogin } from '../navigation/use-back-to-login';
import { useFocusOnArrival } from '../navigation/use-focus-on-arrival';
import { useScrollMemory } from '../navigation/use-scroll-memory';
import styles from './app.module.css';
import { Footer } from './footer';
import type { PageRoute } from './page-routes';

export function App({ page, routes }: { page: PageData; routes: PageRoute[] }): ReactNode {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const menu = useMemo(() => menuOf(page.remotes), [page]);
  const current = useMemo(() => matchRoutes(routes, pathname)?.[0]?.route, [routes, pathname]);
  const atTheDoor = current?.bundle === 'shell';

  useBackToLogin();
  useScrollMemory();
  useFocusOnArrival(main);

  return (
    <div className={styles.app}>
      <a href="#main" className={styles.skip} onClick={(event) => skipTo(main.current, event)}>
        Skip to content
      </a>
      {page.shop.demo && (
        <aside className={styles.banner} aria-label="Demo shop">
          This is a demo shop. Nothing is charged or shipped.
        </aside>
      )}
      <Header menu={menu} access={current?.access} hiddenFromVisitors={atTheDoor} />
      <main id="main" ref={main} tabIndex={-1} className={styles.main} data-door={atTheDoor}>
        <Routes>
          {routes.map((route) => (
            <Route
              key={route.path}
              path={route.path}
              element={
                <Guard access={route.access} atTheDoor={atTheDoor}>
                  <PageSlot key={route.path} route={route} />
                </Guard>
              }
            />
          ))}
          <Route path="*" element={<NotFound />} />
        </Routes>
      </main>
      {!atTheDoor && <Footer />}
      <Splash />
    </div>
  );
}

/** Following the link itself would add an entry to the history. */
function skipTo(target: HTMLElement | null, event: { preventDefault: () => void }): void {
  event.preventDefault();
  target?.focus();
}
