import { dropDraft, readDraft, saveDraft } from '@haat/shared-contracts/page/drafts';
import { useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

const GIVE_UP_MS = 3_000;
const INTERRUPTIONS = ['wheel', 'touchstart', 'keydown', 'pointerdown'];

const PLACES_DRAFT = 'scroll-places';

type Places = [key: string, top: number][];

function takeKeptPlaces(): Places {
  const places = readDraft<Places>(PLACES_DRAFT) ?? [];
  dropDraft(PLACES_DRAFT);
  return places;
}

const positions = new Map(takeKeptPlaces());

export function scrollPlaces(): Places {
  return [...positions];
}

export function keepPlaceForReload(places: Places): void {
  saveDraft(PLACES_DRAFT, places);
}

/** Scrolls there as soon as the page is tall enough, unless the person moves first. Returns a function that cancels it. */
function returnTo(top: number): () => void {
  const observer = new ResizeObserver(attempt);
  const timer = setTimeout(stop, GIVE_UP_MS);

  function attempt(): void {
    window.scrollTo(0, top);
    if (Math.abs(window.scrollY - top) < 1) stop();
  }

  function stop(): void {
    observer.disconnect();
    clearTimeout(timer);
    for (const type of INTERRUPTIONS) window.removeEventListener(type, stop);
  }

  for (const type of INTERRUPTIONS) window.addEventListener(type, stop, { passive: true });
  observer.observe(document.body);
  attempt();
  return stop;
}

/** A new page starts at its top, and Back returns to the spot that was left. A change of query does not scroll. */
export function useScrollMemory(): void {
  const { key, pathname } = useLocation();
  const popped = useNavigationType() === NavigationType.Pop;
  const lastPath = useRef(pathname);

  useLayoutEffect(() => {
    window.history.scrollRestoration = 'manual';
    const spot = popped ? positions.get(key) : undefined;
    const cancel = spot === undefined ? undefined : returnTo(spot);
    if (spot === undefined && pathname !== lastPath.current) window.scrollTo(0, 0);
    lastPath.current = pathname;

    const remember = (): void => void positions.set(key, window.scrollY);
    if (spot === undefined) remember();
    // A click can come before the event of the scroll that led to it.
    const moments = ['scroll', 'click'];
    for (const type of moments) window.addEventListener(type, remember, { passive: true, capture: true });
    return () => {
      cancel?.();
      for (const type of moments) window.removeEventListener(type, remember, { capture: true });
    };
  }, [key, pathname, popped]);
}
