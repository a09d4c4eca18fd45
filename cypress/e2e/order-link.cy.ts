import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { pressButton } from '../support/steps';

const setCheckout = (checkout: Partial<ShopSettings['checkout']>) =>
  cy.owner().then((owner) => cy.api(owner, 'PUT', '/api/settings/checkout', checkout));

describe('an order without an account', () => {
  let before: ShopSettings['checkout'];

  beforeEach(() => {
    cy.owner()
      .then((owner) => cy.api<ShopSettings>(owner, 'GET', '/api/settings'))
      .then(({ checkout }) => (before = checkout));
    setCheckout({ guests: true });
  });
  afterEach(() => setCheckout(before));

  it('is shown and cancelled by its link, whose key leaves the address bar', () => {
    const mobile = `7${String(Date.now()).slice(-9)}`;
    const place = {
      flat: '4B',
      street: 'Temple Street',
      city: 'Madurai',
      state: 'Tamil Nadu',
      pinCode: '625001',
    };
    const address = { name: 'Test Guest', mobile, country: 'India', ...place };
    cy.makeProduct()
      .then(({ _id }) =>
        cy.request('POST', '/api/guest-orders', { address, products: [{ product: _id, count: 1 }] }),
      )
      .then(({ body }) => {
        const { order, path, key } = body.data as { order: Order; path: string; key: string };
        cy.visit(`${path}#${key}`);
        cy.findByRole('heading', { name: `Order ${orderReference(order._id)}` });
        cy.location('href').should('not.contain', key);
        cy.findByLabelText('Link to this order').invoke('val').should('contain', `${path}#${key}`);
        cy.checkScreen();

        cy.visit('/cart/list');
        cy.visit(path);
        pressButton('Cancel Order');
        pressButton('Yes, Cancel');
        cy.notice('The order has been cancelled');
      });
  });
});
