import { useSession } from '@haat/shared-contracts/browser/session';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS } from '@haat/shared-contracts/paths';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType, type Location } from 'react-router-dom';

/** Without the welcome, `/` is a shop page like any other. */
function isIntercepted({ pathname }: Location): boolean {
  return pathname === PATHS.login || (pathname === PATHS.landing && shopFacts().store.look.welcome);
}

/** Router state that marks the entry at which a visit began, or at which someone logged out. */
export const VISIT_START = { visitStart: true };

function isVisitStart({ state }: Location): boolean {
  return (state as Partial<typeof VISIT_START> | null)?.visitStart === true;
}

function asVisitStart({ state }: Location): object {
  return { ...(state as object | null), ...VISIT_START };
}

/** The page number that `createShopHistory` stores in each entry. */
function historyIndex(): number {
  return (window.history.state as { idx?: number } | null)?.idx ?? 0;
}

/**
 * On the landing and login paths, Back takes a visitor to the login form if the visit began there, or after a logout.
 * Someone who came from a shop page goes back to it.
 */
export function useBackToLogin(): void {
  const location = useLocation();
  const popped = useNavigationType() === NavigationType.Pop;
  const navigate = useNavigate();
  const isVisitor = useSession().status === 'visitor';
  const last = useRef({ location, index: historyIndex() });

  useLayoutEffect(() => {
    const from = last.current;
    const index = historyIndex();
    last.current = { location, index };
    const wentBack = popped && index < from.index;
    if (!isVisitor || !wentBack || !isIntercepted(from.location)) return;
    if (isVisitStart(from.location) || isVisitStart(location)) {
      void navigate(PATHS.login, { state: asVisitStart(from.location) });
    }
  }, [location, popped, isVisitor, navigate]);

  // Back from the first entry leaves the site with no event, so add a second entry.
  useEffect(() => {
    const isFirstEntry = historyIndex() === 0 && !isVisitStart(location);
    if (!isVisitor || !isFirstEntry || !isIntercepted(location)) return;
    void navigate(location, { state: asVisitStart(location) });
  }, [location, isVisitor, navigate]);
}
