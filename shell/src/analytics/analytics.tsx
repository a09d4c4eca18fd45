import { shopFacts } from '@haat/shared-contracts/browser/shop';
import type { ReactNode } from 'react';
import { lazyModule, useLazyModule } from '../loading/lazy-module';

const consent = lazyModule(() => import(/* webpackChunkName: "analytics" */ './consent'));

/** Its code is fetched only in a shop whose merchant has set an id. */
export function Analytics(): ReactNode {
  const { analytics } = shopFacts().store;
  const state = useLazyModule(consent, Boolean(analytics));
  return analytics && state.status === 'ready' && <state.value {...analytics} />;
}
