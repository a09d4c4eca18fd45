import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { cartAdd, cartChanged, noticeShow, sessionRefresh } from '@haat/shared-contracts/events';
import { ORDER_LINK_PATH } from '@haat/shared-contracts/guests/order-link';
import { PATHS } from '@haat/shared-contracts/paths';

export const description = {
  name: 'mfe-account',
  routes: [
    { path: PATHS.profile, access: 'user', module: './profile/profile-page' },
    { path: PATHS.addAddress, access: 'user', module: './address/add-address-page' },
    { path: PATHS.editAddress, access: 'user', module: './address/edit-address-page' },
    { path: PATHS.changePassword, access: 'user', module: './password/change-password-page' },
    { path: PATHS.myOrders, access: 'user', module: './orders/my-orders-page' },
    { path: PATHS.order, access: 'user', module: './orders/order-page' },
    { path: ORDER_LINK_PATH, access: 'public', module: './orders/order-link-page' },
    {
      path: PATHS.policy,
      access: 'public',
      module: './policies/policy-page',
      firstPaint: './policies/policy-page',
    },
  ],
  menu: [
    { label: 'Profile', path: PATHS.profile, icon: 'user', order: 10 },
    { label: 'Change Password', path: PATHS.changePassword, icon: 'key', order: 20 },
    { label: 'Orders', path: PATHS.myOrders, icon: 'package', order: 30 },
  ],
  subscribes: { 'cart:changed': cartChanged },
  sends: { 'cart:add': cartAdd, 'notice:show': noticeShow, 'session:refresh': sessionRefresh },
  api: '^1.4.0',
  budgetKb: 120,
} satisfies BundleDescription;
