import { useLocation, useNavigate } from '@haat/shared-contracts/browser/router';
import { getSession, useSession } from '@haat/shared-contracts/browser/session';
import { PATHS, type ReturnState } from '@haat/shared-contracts/paths';
import { useCallback, useEffect, useRef } from 'react';
import { bus } from '../bus';
import { useWishlistIds } from './get-wishlist-ids';
import { useUpdateWishlist, type WishedProduct } from './update-wishlist';

export interface Wishlist {
  savedIds: ReadonlySet<string> | undefined;
  /** Keeps its identity between renders. */
  setSaved: (product: WishedProduct, saved: boolean) => void;
}

/** The product that a visitor tried to save. It is saved if they log in and come straight back to that page. */
let wishBeforeLogin: { product: WishedProduct; returnTo: string } | undefined;

export function useWishlist(): Wishlist {
  const savedIds = useWishlistIds();
  const update = useUpdateWishlist();
  const { status } = useSession();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();

  const here = useRef(pathname + search);
  useEffect(() => {
    here.current = pathname + search;
  }, [pathname, search]);

  useEffect(() => {
    const wish = wishBeforeLogin;
    wishBeforeLogin = undefined;
    if (status === 'authenticated' && wish?.returnTo === here.current) {
      update({ product: wish.product, saved: true });
    }
  }, [status, update]);

  const setSaved = useCallback(
    (product: WishedProduct, saved: boolean) => {
      if (getSession().status !== 'visitor') return update({ product, saved });
      const returnTo = here.current;
      wishBeforeLogin = { product, returnTo };
      bus.send('notice:show', { kind: 'info', text: 'Please log in to use your wishlist.' });
      void navigate(PATHS.login, { state: { returnTo } satisfies ReturnState });
    },
    [navigate, update],
  );
  return { savedIds, setSaved };
}
