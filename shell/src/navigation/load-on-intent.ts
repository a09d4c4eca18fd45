import { mayEnter } from '@haat/shared-contracts/api/access';
import { getSession } from '@haat/shared-contracts/browser/session';
import type { QueryClient } from '@tanstack/react-query';
import { matchPath } from 'react-router-dom';
import { routeAt, type PageRoute } from '../app/page-routes';
import { whenSettled } from '../loading/lazy-module';

/** Long enough to ignore a pointer that crosses a link, or a finger that starts a scroll on it. */
const DWELL_MS = 65;

/** Preloads a page's code and data when a user who may open it hovers over or focuses a link to it. */
export function loadOnIntent(routes: PageRoute[], queryClient: QueryClient): void {
  let dwell: ReturnType<typeof setTimeout> | undefined;

  function prepare({ origin, pathname, search }: HTMLAnchorElement): void {
    const route =
      origin === location.origin
        ? routeAt(routes, pathname, queryClient.getQueryData(['categories']))
        : undefined;
    if (!route || !mayEnter(route.access, getSession().user, route.staff)) return;
    // A page that failed to load is retried only when it is opened.
    if (route.page.state$.value.status === 'failed') return;
    whenSettled(route.page, (state) => {
      const params = matchPath(route.path, pathname)?.params ?? {};
      if (state.status === 'ready')
        state.value.prefetch?.({ params, search: new URLSearchParams(search), queryClient });
    });
  }

  function onIntent({ type, target }: Event): void {
    clearTimeout(dwell);
    const link = target instanceof Element && target.closest<HTMLAnchorElement>('a[href]');
    if (link && type !== 'pointercancel') dwell = setTimeout(prepare, DWELL_MS, link);
  }

  for (const type of ['pointerover', 'focusin', 'pointercancel']) document.addEventListener(type, onIntent);
}
