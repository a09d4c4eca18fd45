import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { BUS_EVENTS } from './bus-events';
import { OWN_ROUTES } from './own-routes';

export const description = {
  name: 'shell',
  routes: OWN_ROUTES.map(({ path, access, module }) => ({ path, access, module })),
  ...BUS_EVENTS,
  api: '^1.3.0',
  budgetKb: 260,
} satisfies BundleDescription;
