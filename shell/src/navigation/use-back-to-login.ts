import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS } from '@haat/shared-contracts/paths';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';

const INTERCEPTED: string[] = [PATHS.landing, PATHS.login];

/** The router numbers the entries that it adds to the history. */
function historyIndex(): number {
  return (window.history.state as { idx?: number } | null)?.idx ?? 0;
}

/** On the landing and login paths, Back takes a visitor to the login form. */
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
    if (!isVisitor) return;
    const state: unknown = from.location.state;
    if (popped && index < from.index && INTERCEPTED.includes(from.location.pathname)) {
      void navigate(PATHS.login, { state });
    }
  }, [location, popped, isVisitor, navigate]);

  // Back from the first entry leaves the site unseen, so it needs a second one to come back from.
  useEffect(() => {
    if (!isVisitor || historyIndex() > 0 || !INTERCEPTED.includes(location.pathname)) return;
    void navigate(location, { state: location.state as unknown });
  }, [location, isVisitor, navigate]);
}
