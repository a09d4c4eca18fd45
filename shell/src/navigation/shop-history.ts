/**
 * The router's history, with an extra entry for each open overlay, so that Back closes the overlay first. The router's
 * own history cannot do this: it would report those entries as navigations, and bury them under the next page.
 */

import { openOverlays } from '@haat/shared-contracts/host/open-overlays';
import { createPath, NavigationType, type Location, type Navigator, type To } from 'react-router-dom';
import { BehaviorSubject } from 'rxjs';

/** `history.state`. The first three fields are named as React Router names them. */
interface Entry {
  usr: unknown;
  key: string;
  /** Counts pages, so an overlay's entry has the number of its page. */
  idx: number;
  /** How many entries this one is above its page's. */
  overlays?: number;
}

export interface Visit {
  location: Location;
  action: NavigationType;
}

export interface ShopHistory {
  navigator: Navigator;
  visit$: BehaviorSubject<Visit>;
}

function createHref(to: To): string {
  return typeof to === 'string' ? to : createPath(to);
}

function locationOf({ pathname, search, hash }: URL, state: unknown, key: string): Location {
  return { pathname, search, hash, state: state ?? null, key };
}

function closeOverlaysAbove(count: number): void {
  const closing = openOverlays.value.slice(count);
  openOverlays.next(openOverlays.value.slice(0, count));
  for (const overlay of closing.reverse()) overlay.close();
}

export function createShopHistory(): ShopHistory {
  const { history } = window;
  /** The page that the browser's current entry belongs to, and how many entries above that page's it is. */
  let page: { location: Location; idx: number };
  let depth = 0;
  /** Set while overlays' entries are being dropped. `history.go` is asynchronous, so writes wait for it here. */
  let waiting: (() => void)[] | undefined;

  function write(method: 'pushState' | 'replaceState'): void {
    const { location, idx } = page;
    const entry: Entry = { usr: location.state, key: location.key, idx, overlays: depth };
    history[method](entry, '', createPath(location));
  }

  function readCurrentEntry(idxIfNew: number): Visit {
    const { usr, key = 'default', idx = idxIfNew, overlays = 0 } = (history.state ?? {}) as Partial<Entry>;
    page = { location: locationOf(new URL(window.location.href), usr, key), idx };
    depth = overlays;
    history.replaceState({ usr, key, idx, overlays }, '');
    return { location: page.location, action: NavigationType.Pop };
  }

  /** Adds or drops entries until each open overlay has one. This also drops an overlay's entry left by a reload. */
  function matchOverlays(): void {
    if (waiting) return;
    const wanted = openOverlays.value.length;
    while (depth < wanted) {
      depth++;
      write('pushState');
    }
    if (depth > wanted) {
      waiting = [];
      history.go(wanted - depth);
    }
  }

  function record({ location, action }: Visit): void {
    const isPush = action === NavigationType.Push;
    page = { location, idx: page.idx + Number(isPush) };
    if (isPush && depth === 0) return write('pushState');
    // A new page takes the place of the first overlay's entry.
    if (isPush) depth--;
    write('replaceState');
  }

  function navigate(action: NavigationType, to: To, state: unknown): void {
    const url = new URL(createHref(to), window.location.href);
    const visit = { location: locationOf(url, state, Math.random().toString(36).slice(2, 10)), action };
    if (waiting) waiting.push(() => record(visit));
    else record(visit);
    if (action === NavigationType.Push) closeOverlaysAbove(0);
    visit$.next(visit);
  }

  function onPopState(): void {
    const { idx, overlays = 0 } = (history.state ?? {}) as Partial<Entry>;
    const writes = waiting;
    waiting = undefined;
    if (idx === page.idx || (writes && overlays > 0)) {
      depth = idx === page.idx ? overlays : 0;
      // The page's URL may have changed while an overlay was open.
      write('replaceState');
      if (!writes) closeOverlaysAbove(depth);
      for (const deferredWrite of writes ?? []) deferredWrite();
    } else {
      closeOverlaysAbove(0);
      visit$.next(readCurrentEntry(page.idx + 1));
    }
    matchOverlays();
  }

  const visit$ = new BehaviorSubject(readCurrentEntry(0));
  window.addEventListener('popstate', onPopState);
  // Deferred, so that an overlay's entry is reused by a page or an overlay that opens as it closes.
  openOverlays.subscribe(() => queueMicrotask(matchOverlays));

  return {
    visit$,
    navigator: {
      createHref,
      go: (delta) => history.go(delta < 0 ? delta - depth : delta),
      push: (to, state) => navigate(NavigationType.Push, to, state),
      replace: (to, state) => navigate(NavigationType.Replace, to, state),
    },
  };
}
