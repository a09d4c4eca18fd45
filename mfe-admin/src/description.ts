import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { noticeShow } from '@haat/shared-contracts/events';
import { PATHS } from '@haat/shared-contracts/paths';

export const description = {
  name: 'mfe-admin',
  routes: [
    { path: PATHS.addCategory, access: 'admin', module: './categories/add-categories-page' },
    { path: PATHS.uploadProduct, access: 'admin', module: './products/upload-product-page' },
    { path: PATHS.manageProducts, access: 'super-admin', module: './products/manage-products-page' },
    { path: PATHS.editProduct, access: 'super-admin', module: './products/edit-product-page' },
    { path: PATHS.manageOrders, access: 'super-admin', module: './orders/manage-orders-page' },
    { path: PATHS.manageUsers, access: 'super-admin', module: './users/manage-users-page' },
    { path: PATHS.editUser, access: 'super-admin', module: './users/edit-user-page' },
    { path: PATHS.releases, access: 'super-admin', module: './releases/releases-page' },
  ],
  menu: [
    { label: 'Add Categories', path: PATHS.addCategory, icon: 'tags', order: 110 },
    { label: 'Upload Products', path: PATHS.uploadProduct, icon: 'upload', order: 120 },
    { label: 'Manage Products', path: PATHS.manageProducts, icon: 'boxes', order: 130 },
    { label: 'Manage Orders', path: PATHS.manageOrders, icon: 'truck', order: 140 },
    { label: 'Manage Users', path: PATHS.manageUsers, icon: 'users', order: 150 },
    { label: 'Releases', path: PATHS.releases, icon: 'rocket', order: 190 },
  ],
  sends: { 'notice:show': noticeShow },
  api: '^1.0.0',
  budgetKb: 102,
} satisfies BundleDescription;
