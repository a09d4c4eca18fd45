import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { noticeShow } from '@haat/shared-contracts/events';

export const description = {
  name: 'mfe-sample',
  routes: [
    { path: '/sample', access: 'public', module: './newest/newest-page', firstPaint: './newest/newest-page' },
    { path: '/sample/admin', access: 'super-admin', module: './rename/rename-page' },
  ],
  menu: [
    { label: 'Sample', path: '/sample', icon: 'tags', order: 50 },
    { label: 'Manage Sample', path: '/sample/admin', icon: 'tags', order: 200 },
  ],
  sends: { 'notice:show': noticeShow },
  api: '^1.3.0',
  budgetKb: 60,
} satisfies BundleDescription;
