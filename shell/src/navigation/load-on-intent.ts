import { mayEnter } from '@haat/shared-contracts/api/access';
import { getSession } from '@haat/shared-contracts/browser/session';
import { ORDER_LINK_PATH } from '@haat/shared-contracts/guests/order-link';
import { HANDLE_PATTERN, PATHS } from '@haat/shared-contracts/paths';
import { watchForUse } from '@haat/shared-ui/use-in-use';
import type { QueryClient } from '@tanstack/react-query';
import { matchPath } from 'react-router-dom';
import { routeAt, type PageRoute } from '../app/page-routes';
import { bus } from '../bus';
import { whenSettled } from '../loading/lazy-module';

/** Long enough to ignore a pointer that crosses a link, or a finger that starts a scroll on it. */
const DWELL_MS = 65;

/** Preloads a page's code and data, if the user may open it. */
export type PreparePage = (pathname: string, search?: string) => void;

export function pagePreparer(routes: PageRoute[], queryClient: QueryClient): PreparePage {
  return (pathname, search) => {
    const route = routeAt(routes, pathname, queryClient.getQueryData(['categories']));
    if (!route || !mayEnter(route.access, getSession().user, route.staff)) return;
    // A page that failed to load is retried only when it is opened.
    if (route.page.state$.value.status === 'failed') return;
    whenSettled(route.page, (state) => {
      const params = matchPath(route.path, pathname)?.params ?? {};
      if (state.status === 'ready')
        state.value.prefetch?.({ params, search: new URLSearchParams(search), queryClient });
    });
  };
}

/** Prepares the page of a link that is hovered over or focused. */
export function loadOnIntent(prepare: PreparePage): void {
  let dwell: ReturnType<typeof setTimeout> | undefined;

  function onIntent({ type, target }: Event): void {
    clearTimeout(dwell);
    const link = target instanceof Element && target.closest<HTMLAnchorElement>('a[href]');
    if (link && link.origin === location.origin && type !== 'pointercancel')
      dwell = setTimeout(prepare, DWELL_MS, link.pathname, link.search);
  }

  for (const type of ['pointerover', 'focusin', 'pointercancel']) document.addEventListener(type, onIntent);
}

/**
 * With the one-page checkout the next page of a purchase is known, so its code loads while the shopper reads or types.
 * A listing that is left untouched loads nothing.
 */
export function loadAheadOfPurchase(routes: PageRoute[], prepare: PreparePage, firstRoute?: PageRoute): void {
  function loadCode(path: string): void {
    const page = routes.find((route) => route.path === path)?.page;
    if (page?.state$.value.status === 'idle') page.load();
  }
  watchForUse(() => loadCode(PATHS.productByHandle));
  addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === 'search') loadCode(PATHS.search);
  });

  // Before React has drawn the product, so that the network works while the phone does.
  if (firstRoute?.path === HANDLE_PATTERN) prepare(PATHS.checkout);
  bus.subscribe('shopper:acted', ({ action }) => {
    if (action === 'viewed' || action === 'added') prepare(PATHS.checkout);
    if (action === 'began-checkout') prepare(getSession().user ? PATHS.orderPlaced : ORDER_LINK_PATH);
  });
}
