import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { cartAdd, noticeShow, shopperActed } from '@haat/shared-contracts/events';
import { PATHS } from '@haat/shared-contracts/paths';
import { productDetails } from '@haat/shared-contracts/slots';

export const description = {
  name: 'mfe-catalog',
  routes: [
    { path: PATHS.home, access: 'public', module: './home/home-page', firstPaint: './home/home-page' },
    {
      path: PATHS.listing,
      access: 'public',
      module: './listing/listing-page',
      firstPaint: './first-paint/listing',
    },
    {
      path: PATHS.product,
      access: 'public',
      module: './product/product-page',
      firstPaint: './first-paint/product',
    },
    {
      path: PATHS.productByHandle,
      access: 'public',
      module: './product/product-page',
      firstPaint: './first-paint/product',
    },
    {
      path: PATHS.collection,
      access: 'public',
      module: './collections/collection-page',
      firstPaint: './collections/collection-page',
    },
    { path: PATHS.writeReview, access: 'user', module: './reviews/write-review-page' },
    { path: PATHS.wishlist, access: 'user', module: './wishlist/wishlist-page' },
    {
      path: PATHS.search,
      access: 'public',
      module: './listing/search-page',
      firstPaint: './first-paint/search',
    },
  ],
  menu: [{ label: 'Wishlist', path: PATHS.wishlist, icon: 'heart', order: 40 }],
  slots: { 'product.details': productDetails },
  publishes: { 'shopper:acted': shopperActed },
  sends: { 'cart:add': cartAdd, 'notice:show': noticeShow },
  api: '^1.4.0',
  budgetKb: 130,
} satisfies BundleDescription;
