import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { noticeShow } from '@haat/shared-contracts/events';
import { productDetails } from '@haat/shared-contracts/slots';

export const description = {
  name: 'back-in-stock',
  routes: [{ path: '/back-in-stock/admin', access: 'super-admin', module: './admin/requests-page' }],
  menu: [{ label: 'Back in Stock', path: '/back-in-stock/admin', icon: 'bell', order: 200 }],
  widgets: [
    {
      slot: 'product.details',
      module: './widget/tell-me',
      order: 10,
      access: 'public',
      height: 56,
      when: { inStock: false },
      props: productDetails.pick(['productId', 'variantId']),
    },
  ],
  sends: { 'notice:show': noticeShow },
  api: '^1.3.0',
  budgetKb: 15,
} satisfies BundleDescription;
