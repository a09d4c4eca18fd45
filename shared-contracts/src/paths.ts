/** Where the built-in pages live. Bundles link to each other only through this table. */
export const PATHS = {
  landing: '/',
  /** The page that a remote offers here is shown at `/`, under the shell's welcome. */
  home: '/home',
  manageHome: '/home/admin',
  login: '/users/login',
  register: '/users/register',
  forgotPassword: '/users/forgot-password',
  resetPassword: '/users/reset-password',
  changePassword: '/users/change-password',
  profile: '/users/profile',
  addAddress: '/users/add-shipping-address',
  editAddress: '/users/edit-shipping-address/:addressId',
  myOrders: '/users/orders/me',
  order: '/orders/view/:orderId',
  wishlist: '/users/wishlist',
  listing: '/products/:categoryName',
  product: '/products/view/:categoryName/:productId',
  /** The page that a remote offers here is also shown at `/products/HANDLE`, wherever no category has that path. */
  productByHandle: '/products/view/:handle',
  writeReview: '/reviews/write/:productId',
  manageReviews: '/reviews/admin',
  collection: '/collections/:slug',
  manageCollections: '/products/collections/admin',
  search: '/search',
  policy: '/pages/:pageName',
  uploadProduct: '/products/upload',
  addCategory: '/categories/add',
  manageProducts: '/products/admin',
  editProduct: '/products/edit/:productId',
  stockHistory: '/stock/admin/:productId',
  importProducts: '/imports/admin',
  editUser: '/users/edit/:userId',
  manageOrders: '/orders/admin',
  manageOrder: '/orders/admin/:orderId',
  find: '/find/admin',
  dashboard: '/dashboard/admin',
  invoices: '/invoices/admin',
  settings: '/settings/admin',
  setup: '/setup/admin',
  manageSearch: '/search/admin',
  audit: '/audit/admin',
  manageUsers: '/users/admin',
  releases: '/releases/admin',
  integrations: '/integrations/admin',
  cart: '/cart/list',
  checkout: '/cart/checkout',
  orderPlaced: '/orders/details',
} as const;

/** Where shopping starts, and where most flows end. */
export const SHOP_PATH = '/products/fashion';

/** A readable URL has a listing's shape, so the categories decide which of the two a path is. */
export const HANDLE_PATTERN = '/products/:handle';

/** Router state that brings a person back to where they were going, after a login or an address save. */
export interface ReturnState {
  returnTo?: string;
}

/** The path inside the shop that router state asks to return to, if any. */
export function returnPathOf(state: unknown): string | undefined {
  const path = (state as ReturnState | null)?.returnTo;
  return typeof path === 'string' && /^\/(?![/\\])/.test(path) ? path : undefined;
}

/** A category's name as it stands in a path: 'Toys & Games' is `toys-games`. Any script's letters stay. */
export function categorySlug(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

function fill(pattern: string, values: Record<string, string>): string {
  return pattern.replace(/:(\w+)/g, (_match, key: string) => encodeURIComponent(values[key] ?? ''));
}

export function listingPath(categoryName: string): string {
  return fill(PATHS.listing, { categoryName: categorySlug(categoryName) });
}

export function productPath(categoryName: string, productId: string): string {
  return fill(PATHS.product, { categoryName: categorySlug(categoryName), productId });
}

/** A product's readable URL. */
export function handlePath(handle: string): string {
  return `/products/${encodeURIComponent(handle)}`;
}

export function variantPath(handle: string, variantId: string): string {
  return `${handlePath(handle)}?variant=${variantId}`;
}

export function collectionPath(slug: string): string {
  return fill(PATHS.collection, { slug });
}

export function writeReviewPath(productId: string): string {
  return fill(PATHS.writeReview, { productId });
}

export function editProductPath(productId: string): string {
  return fill(PATHS.editProduct, { productId });
}

export function editAddressPath(addressId: string): string {
  return fill(PATHS.editAddress, { addressId });
}

export function editUserPath(userId: string): string {
  return fill(PATHS.editUser, { userId });
}

export function searchPath(query: string): string {
  return `${PATHS.search}?${new URLSearchParams({ q: query }).toString()}`;
}

export function stockHistoryPath(productId: string): string {
  return fill(PATHS.stockHistory, { productId });
}

export function orderPath(orderId: string): string {
  return fill(PATHS.order, { orderId });
}

export function manageOrderPath(orderId: string): string {
  return fill(PATHS.manageOrder, { orderId });
}

export function policyPath(pageName: string): string {
  return fill(PATHS.policy, { pageName });
}
