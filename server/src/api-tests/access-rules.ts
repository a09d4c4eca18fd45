/** Who may make each call, written out apart from the routes so that the test compares two statements. */

export const PEOPLE = ['shopper', 'admin', 'superAdmin'] as const;
export const TEAMS = ['team', 'publisher', 'otherTeam'] as const;
export const CALLERS = ['visitor', 'unknownToken', ...PEOPLE, ...TEAMS] as const;
export type Caller = (typeof CALLERS)[number];

export interface Rule {
  allowed: readonly Caller[];
  /** The path names one person's data. These callers may use it though it is not theirs. */
  besidesHolder?: Caller[];
  /** What an admitted caller gets when that is not 200, as in a shop with no releases. */
  status?: number;
}

const anyone = { allowed: CALLERS };
const loggedIn = { allowed: PEOPLE };
const admins = { allowed: PEOPLE.slice(1) };
const superAdmins = { allowed: PEOPLE.slice(2) };
const releasers: Rule = { allowed: ['superAdmin', ...TEAMS] };
const publishers: Rule = { allowed: ['superAdmin', 'team', 'publisher'] };
const promoters: Rule = { allowed: ['superAdmin', 'team'] };

export const RULES: Record<string, Rule> = {
  'GET /healthz': anyone,
  'GET /api/openapi.json': anyone,
  'GET /api/docs': anyone,
  'POST /api/users/register': anyone,
  'POST /api/users/login': anyone,
  'POST /api/users/logout': loggedIn,
  'GET /api/users/me': loggedIn,
  'POST /api/users/profile': loggedIn,
  'POST /api/users/change-password': loggedIn,
  'GET /api/users': superAdmins,
  'GET /api/users/:userId': superAdmins,
  'PUT /api/users/:userId': superAdmins,
  'DELETE /api/users/:userId': superAdmins,
  'POST /api/users/:userId/reset-link': superAdmins,
  'POST /api/addresses/new': loggedIn,
  'GET /api/addresses/me': loggedIn,
  'PUT /api/addresses/:addressId': { ...loggedIn, besidesHolder: [] },
  'DELETE /api/addresses/:addressId': { ...loggedIn, besidesHolder: [] },
  'GET /api/categories': anyone,
  'POST /api/categories': admins,
  'POST /api/categories/:categoryId': admins,
  'GET /api/products': anyone,
  'GET /api/products/:productId': anyone,
  'GET /api/products/categories/:categoryId': anyone,
  'POST /api/products': admins,
  'PUT /api/products/:productId': superAdmins,
  'DELETE /api/products/:productId': superAdmins,
  'POST /api/carts': loggedIn,
  'GET /api/carts/me': loggedIn,
  'POST /api/orders/place': loggedIn,
  'GET /api/orders/me': loggedIn,
  'GET /api/orders/open': loggedIn,
  'GET /api/orders/all': superAdmins,
  'POST /api/orders/:orderId': superAdmins,
  'GET /api/orders/:orderId': { ...loggedIn, besidesHolder: ['superAdmin'] },
  'POST /api/orders/:orderId/cancel': { ...loggedIn, besidesHolder: ['superAdmin'] },
  'GET /api/products/facets': anyone,
  'GET /api/products/:productId/related': anyone,
  'GET /api/delivery/:pinCode': anyone,
  'POST /api/users/forgot-password': anyone,
  'GET /api/policies/:policyName': anyone,
  'GET /api/contact': anyone,
  'GET /api/carts/goods': anyone,
  'GET /robots.txt': anyone,
  'GET /sitemap.xml': anyone,
  // A mailed link opens this one, and no role does.
  'POST /api/users/reset-password': { ...anyone, status: 400 },
  'POST /api/users/reset-password/check': { ...anyone, status: 400 },
  'GET /api/orders/:orderId/timeline': { ...loggedIn, besidesHolder: ['superAdmin'] },
  'GET /api/orders/:orderId/invoice': { ...loggedIn, besidesHolder: ['superAdmin'] },
  'GET /api/orders/:orderId/documents': { ...loggedIn, besidesHolder: ['superAdmin'] },
  'GET /api/orders/:orderId/documents/:documentId': { ...loggedIn, besidesHolder: ['superAdmin'] },
  'PUT /api/categories/:categoryId': superAdmins,
  'DELETE /api/categories/:categoryId': superAdmins,
  'PUT /api/sub-categories/:subCategoryId': superAdmins,
  'DELETE /api/sub-categories/:subCategoryId': superAdmins,
  'GET /api/manage/products': superAdmins,
  'GET /api/manage/products/:productId': superAdmins,
  'GET /api/manage/products/:productId/stock': superAdmins,
  'POST /api/manage/products/archive': superAdmins,
  'POST /api/manage/products/restore': superAdmins,
  'GET /api/manage/unplaced-stock': superAdmins,
  // Tried with a variant that is still on sale.
  'POST /api/manage/unplaced-stock/:variantId': { ...superAdmins, status: 409 },
  'GET /api/imports/sample': superAdmins,
  'GET /api/exports/products': superAdmins,
  'GET /api/exports/orders': superAdmins,
  'GET /api/orders/count': superAdmins,
  'POST /api/orders/statuses': superAdmins,
  'PUT /api/orders/:orderId/tracking': superAdmins,
  'PUT /api/orders/:orderId/address': superAdmins,
  'POST /api/orders/:orderId/returns': superAdmins,
  'GET /api/orders/:orderId/buyer': superAdmins,
  'GET /api/blocked-buyers/deleted': superAdmins,
  'PUT /api/blocked-buyers/:userId': superAdmins,
  'DELETE /api/blocked-buyers/:userId': superAdmins,
  'POST /api/orders/:orderId/invoice': superAdmins,
  'GET /api/documents': superAdmins,
  'GET /api/documents/held': superAdmins,
  'GET /api/documents/numbering': superAdmins,
  'PUT /api/documents/numbering': superAdmins,
  'GET /api/documents/monthly': superAdmins,
  'GET /api/packing-slips': superAdmins,
  'GET /api/dashboard': superAdmins,
  'GET /api/dashboard/low-stock': superAdmins,
  'GET /api/settings': superAdmins,
  'GET /api/audit': superAdmins,
  'PUT /api/settings/identity': superAdmins,
  'PUT /api/settings/seller': superAdmins,
  'PUT /api/settings/care': superAdmins,
  'GET /api/settings/tax/switch': superAdmins,
  'PUT /api/settings/tax': superAdmins,
  'PUT /api/settings/cod': superAdmins,
  'PUT /api/settings/accounts': superAdmins,
  'PUT /api/settings/pages': superAdmins,
  // These are tried with no spreadsheet, so that no job goes on writing behind the test.
  'POST /api/imports': { ...superAdmins, status: 400 },
  'GET /api/imports/:importId': { ...superAdmins, status: 404 },
  'POST /api/imports/:importId/check': { ...superAdmins, status: 404 },
  'POST /api/imports/:importId/apply': { ...superAdmins, status: 404 },
  'GET /api/wishlist': loggedIn,
  'GET /api/wishlist/ids': loggedIn,
  'PUT /api/wishlist/:productId': loggedIn,
  'DELETE /api/wishlist/:productId': loggedIn,
  'POST /api/media': loggedIn,
  'GET /media/*': anyone,
  'GET /api/releases/live': anyone,
  'POST /api/releases/reports': anyone,
  'GET /api/releases': releasers,
  'POST /api/releases/previews': { ...releasers, status: 404 },
  'POST /api/releases/:bundle/check': { ...publishers, status: 400 },
  'POST /api/releases/:bundle/publish': { ...publishers, status: 400 },
  'POST /api/releases/:bundle/promote': { ...promoters, status: 404 },
  'POST /api/releases/:bundle/rollback': { ...promoters, status: 404 },
  'POST /api/releases/:bundle/prune': promoters,
  // A signed link opens these two, and no role does.
  'GET /preview': { ...anyone, status: 403 },
  'POST /preview': { ...anyone, status: 403 },
  'POST /preview/leave': { ...anyone, status: 303 },
  'GET /bundles/:bundle/*': { ...anyone, status: 404 },
  'GET /*': { ...anyone, status: 503 },
};
