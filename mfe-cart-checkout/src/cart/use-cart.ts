import { useSession } from '@haat/shared-contracts/browser/session';
import { useLayoutEffect, useSyncExternalStore } from 'react';
import type { Cart } from './cart';
import startCartService from './cart-service';
import { ownerOf, readCart, watchCarts } from './cart-store';

/** Whose cart a page shows, or null while that is not known. It starts the service if the shell has not yet. */
export function useCartOwner(): string | null {
  useLayoutEffect(startCartService, []);
  return ownerOf(useSession());
}

export function useCart(owner: string): Cart {
  return useSyncExternalStore(watchCarts, () => readCart(owner));
}
