import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { cartAdd, cartChanged, noticeShow, shopperActed } from '@haat/shared-contracts/events';
import { PATHS } from '@haat/shared-contracts/paths';
import { cartSummary } from '@haat/shared-contracts/slots';

export const description = {
  name: 'mfe-cart-checkout',
  routes: [
    { path: PATHS.cart, access: 'public', module: './cart/cart-page' },
    { path: PATHS.checkout, access: 'user', module: './checkout/checkout-page' },
    { path: PATHS.orderPlaced, access: 'user', module: './confirmation/confirmation-page' },
  ],
  services: ['./cart/cart-service'],
  slots: { 'cart.summary': cartSummary },
  publishes: { 'cart:changed': cartChanged, 'shopper:acted': shopperActed },
  handles: { 'cart:add': cartAdd },
  sends: { 'notice:show': noticeShow },
  api: '^1.4.0',
  budgetKb: 80,
} satisfies BundleDescription;
