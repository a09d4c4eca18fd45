import { PATHS } from '@haat/shared-contracts/paths';
import { useEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';

/** After a navigation the keyboard and screen readers start at the new page, as they would after a load. */
export function useFocusOnArrival(main: RefObject<HTMLElement | null>): void {
  const { pathname } = useLocation();
  const last = useRef(pathname);
  useEffect(() => {
    // The top bar's search opens its results while the shopper is still typing.
    const typing = pathname === PATHS.search && document.activeElement?.matches('header input');
    if (last.current !== pathname && !typing) main.current?.focus({ preventScroll: true });
    last.current = pathname;
  }, [main, pathname]);
}
