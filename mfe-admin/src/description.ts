import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { noticeShow } from '@haat/shared-contracts/events';
import { PATHS } from '@haat/shared-contracts/paths';
import { adminOrder, productDetails } from '@haat/shared-contracts/slots';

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
    { path: PATHS.stockHistory, access: 'super-admin', module: './stock/stock-history-page' },
    { path: PATHS.importProducts, access: 'super-admin', module: './imports/import-page' },
    { path: PATHS.manageOrder, access: 'super-admin', module: './orders/order-page' },
    { path: PATHS.dashboard, access: 'super-admin', module: './dashboard/dashboard-page' },
    { path: PATHS.invoices, access: 'super-admin', module: './invoices/invoices-page' },
    { path: PATHS.settings, access: 'super-admin', module: './settings/settings-page' },
    { path: PATHS.manageSearch, access: 'super-admin', module: './search/search-page' },
    { path: PATHS.audit, access: 'super-admin', module: './audit/audit-page' },
    { path: PATHS.integrations, access: 'super-admin', module: './integrations/integrations-page' },
  ],
  menu: [
    { label: 'Dashboard', path: PATHS.dashboard, icon: 'chart', order: 105 },
    { label: 'Add Categories', path: PATHS.addCategory, icon: 'tags', order: 110 },
    { label: 'Upload Products', path: PATHS.uploadProduct, icon: 'upload', order: 120 },
    { label: 'Manage Products', path: PATHS.manageProducts, icon: 'boxes', order: 130 },
    { label: 'Import Products', path: PATHS.importProducts, icon: 'sheet', order: 135 },
    { label: 'Manage Orders', path: PATHS.manageOrders, icon: 'truck', order: 140 },
    { label: 'Invoices', path: PATHS.invoices, icon: 'receipt', order: 145 },
    { label: 'Manage Users', path: PATHS.manageUsers, icon: 'users', order: 150 },
    { label: 'Search', path: PATHS.manageSearch, icon: 'search', order: 160 },
    { label: 'Settings', path: PATHS.settings, icon: 'settings', order: 170 },
    { label: 'Audit Log', path: PATHS.audit, icon: 'history', order: 180 },
    { label: 'Integrations', path: PATHS.integrations, icon: 'plug', order: 185 },
    { label: 'Releases', path: PATHS.releases, icon: 'rocket', order: 190 },
  ],
  slots: { 'admin.order': adminOrder },
  widgets: [
    {
      slot: 'product.details',
      module: './products/edit-product-widget',
      order: 100,
      access: 'super-admin',
      height: 52,
      props: productDetails.pick(['productId']),
    },
  ],
  sends: { 'notice:show': noticeShow },
  api: '^1.3.0',
  budgetKb: 290,
} satisfies BundleDescription;
