import { commandHeld$ } from '@haat/shared-contracts/host/channels';
import { useEffect, type ReactNode } from 'react';
import { lazyModule, useLazyModule } from '../loading/lazy-module';

const toasts = lazyModule(() => import(/* webpackChunkName: "toasts" */ './toasts'));

/** The toasts' code loads after the first paint. Until then the bus holds each notice. */
export function Notices(): ReactNode {
  const state = useLazyModule(toasts);
  useEffect(() => {
    const subscription = commandHeld$.subscribe(toasts.load);
    return () => subscription.unsubscribe();
  }, []);
  return state.status === 'ready' && <state.value />;
}
