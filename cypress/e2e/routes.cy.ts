/** Every route as every role but the staff's, which `staff.cy.ts` has. Each different screen is also checked with axe and for sideways scroll. */

import type { Access, StaffRole } from '@haat/shared-contracts/api/access';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { Account, Role } from '../support/accounts';
import { expectPath } from '../support/forms';

const LONG_TITLE = `साड़ी புடவை ${'Handwoven '.repeat(20)}${'x'.repeat(88)}`;

/** The path, who may enter, and the page's heading. */
const ROUTES: [string, Access, string][] = [
  ['/', 'public', 'Haat'],
  ['/users/login', 'public', 'Welcome Back!'],
  ['/users/register', 'public', 'Register Here!'],
  ['/products/fashion', 'public', 'Fashion'],
  ['/products/electronics', 'public', 'Electronics'],
  ['/products/household', 'public', 'Householding'],
  ['/products/view/Fashion/:product', 'public', LONG_TITLE],
  ['/search?q=handwoven', 'public', 'Search'],
  ['/users/forgot-password', 'public', 'Forgot Password'],
  ['/users/reset-password', 'public', 'Reset Password'],
  ['/pages/unknown', 'public', 'PAGE NOT FOUND!'],
  ['/collections/unknown', 'public', 'PAGE NOT FOUND!'],
  ['/track/unknown', 'public', 'Order'],
  ['/cart/list', 'public', 'Your Cart'],
  ['/no/such/page', 'public', 'PAGE NOT FOUND!'],
  ['/users/change-password', 'user', 'Password Management'],
  ['/users/profile', 'user', 'Profile'],
  ['/users/add-shipping-address', 'user', 'Add Your Shipping Address'],
  ['/users/edit-shipping-address/:address', 'user', 'Edit Your Shipping Address'],
  ['/users/orders/me', 'user', 'My Orders'],
  ['/orders/view/:order', 'user', 'Order :reference'],
  ['/reviews/write/:product', 'user', 'Your Review'],
  ['/users/wishlist', 'user', 'Wishlist'],
  ['/cart/checkout', 'user', 'Checkout'],
  ['/orders/details', 'user', 'My Orders'],
  ['/products/upload', 'admin', 'Upload Product'],
  ['/categories/add', 'admin', 'Add Categories'],
  ['/products/admin', 'super-admin', 'Manage Products'],
  ['/products/edit/:product', 'super-admin', 'Edit Product'],
  ['/users/edit/:user', 'super-admin', 'Edit User'],
  ['/orders/admin', 'super-admin', 'Manage Orders'],
  ['/buyers/admin', 'super-admin', 'Buyers'],
  ['/buyers/admin/000000000000000000000000', 'super-admin', 'Buyer'],
  ['/users/admin', 'super-admin', 'Manage Users'],
  ['/releases/admin', 'super-admin', 'Releases'],
  ['/stock/admin/:product', 'super-admin', 'Stock History'],
  ['/imports/admin', 'super-admin', 'Import Products'],
  ['/orders/admin/:order', 'super-admin', 'Order :reference'],
  ['/dashboard/admin', 'super-admin', 'Dashboard'],
  ['/couriers/admin', 'super-admin', 'Couriers'],
  ['/couriers/admin/delhivery', 'super-admin', 'Edit Layout'],
  ['/cash/admin', 'super-admin', 'Cash'],
  ['/invoices/admin', 'super-admin', 'Invoices'],
  ['/settings/admin', 'super-admin', 'Settings'],
  ['/search/admin', 'super-admin', 'Search'],
  ['/returns/admin', 'super-admin', 'Returns'],
  ['/orders/new/admin', 'super-admin', 'New Order'],
  ['/reviews/admin', 'super-admin', 'Reviews'],
  ['/home/admin', 'super-admin', 'Home Page'],
  ['/products/collections/admin', 'super-admin', 'Collections'],
  ['/sales/admin', 'super-admin', 'Sales'],
  ['/discounts/admin', 'super-admin', 'Offers'],
  ['/setup/admin', 'super-admin', 'Set Up Your Shop'],
  ['/find/admin?q=handwoven', 'super-admin', 'Find Anything'],
  ['/audit/admin', 'super-admin', 'Audit Log'],
  ['/integrations/admin', 'super-admin', 'Integrations'],
];

const OPEN_TO: Record<Exclude<Role, StaffRole> | 'visitor', Access[]> = {
  visitor: ['public'],
  shopper: ['public', 'user'],
  admin: ['public', 'user', 'admin'],
  superAdmin: ['public', 'user', 'admin', 'super-admin'],
};

/** The role with which a route's own screen is checked. */
const CHECKED_AS = { public: 'visitor', user: 'shopper', admin: 'admin', 'super-admin': 'superAdmin' };

const ids = { product: '', user: '', address: '0'.repeat(24), order: '0'.repeat(24) };
let product: Product;

before(() => {
  cy.makeProduct({ title: LONG_TITLE, price: 123456, imageUrl: '/media/broken.webp' }).then((made) => {
    product = made;
    ids.product = made._id;
  });
  cy.makeUser().then(({ user }) => (ids.user = user._id));
});

/** Gives the person an address, an order, a cart and a wish, so that their pages have something on them. */
function furnish(account: Account): void {
  cy.makeAddress(account).then(({ _id }) => (ids.address = _id));
  cy.makeOrder(account, [product]).then(({ _id }) => (ids.order = _id));
  cy.api(account, 'POST', '/api/carts/', { products: [{ product: product._id, count: 2 }] });
  cy.api(account, 'PUT', `/api/wishlist/${product._id}`);
}

function expectHeading(heading: string): void {
  cy.get('h1').should('have.length', 1).and('have.text', heading);
  cy.title().should('match', /\S \| Haat$/);
}

for (const role of ['visitor', 'shopper', 'admin', 'superAdmin'] as const) {
  describe(`as ${role}`, { testIsolation: false }, () => {
    let account: Account | undefined;

    before(() => {
      cy.clearAllLocalStorage();
      cy.clearAllSessionStorage();
      if (role !== 'visitor') cy.logInAs(role satisfies Role).then((made) => furnish((account = made)));
    });

    for (const [pattern, access, heading] of ROUTES) {
      it(pattern, () => {
        cy.visit(pattern.replace(/:(\w+)/, (_match, name: keyof typeof ids) => ids[name]));
        if (OPEN_TO[role].includes(access)) {
          const sentOn = account && /login|register/.test(pattern);
          expectHeading(sentOn ? 'Fashion' : heading.replace(':reference', orderReference(ids.order)));
          cy.contains('Loading...').should('not.exist');
          if (CHECKED_AS[access] === role) cy.checkScreen();
        } else if (account) {
          const who = access === 'admin' ? 'Admin' : 'Super Admin';
          expectHeading(`${who} Page`);
          cy.contains(`Only ${who} Can Access`);
          cy.contains('You are not authorized to access this.');
          if (/^\/products\/(upload|admin)$/.test(pattern)) cy.checkScreen();
        } else {
          expectPath('/users/login');
          expectHeading('Welcome Back!');
        }
      });
    }
  });
}
