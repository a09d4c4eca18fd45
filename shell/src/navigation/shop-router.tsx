import { useSyncExternalStore, type ReactNode } from 'react';
import { Router } from 'react-router-dom';
import { createShopHistory } from './shop-history';

const { navigator, visit$ } = createShopHistory();

function subscribe(onChange: () => void): () => void {
  const subscription = visit$.subscribe(onChange);
  return () => subscription.unsubscribe();
}

/** It uses no transitions, so a navigation and a change of session render together. */
export function ShopRouter({ children }: { children: ReactNode }): ReactNode {
  const { location, action } = useSyncExternalStore(subscribe, () => visit$.value);
  return (
    <Router location={location} navigationType={action} navigator={navigator} useTransitions={false}>
      {children}
    </Router>
  );
}
