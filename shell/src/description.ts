import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { cartChanged, noticeShow, sessionRefresh } from '@haat/shared-contracts/events';
import { OWN_ROUTES } from './own-routes';

export const description = {
  name: 'shell',
  routes: OWN_ROUTES.map(({ path, access, module }) => ({ path, access, module })),
  subscribes: { 'cart:changed': cartChanged },
  sends: { 'notice:show': noticeShow },
  handles: { 'notice:show': noticeShow, 'session:refresh': sessionRefresh },
  api: '^1.2.0',
  budgetKb: 235,
} satisfies BundleDescription;
