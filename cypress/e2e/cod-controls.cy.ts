import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { DEFAULT_SETTINGS } from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { fillIn, press } from '../support/forms';
import { dismissNotice, follow, pressButton } from '../support/steps';

const control = (cod: ShopSettings['cod']) =>
  cy.owner().then((owner) => cy.api(owner, 'PUT', '/api/settings/cod', cod));

describe('cash-on-delivery controls', () => {
  let before: ShopSettings['cod'];

  beforeEach(() => {
    cy.owner()
      .then((owner) => cy.api<ShopSettings>(owner, 'GET', '/api/settings'))
      .then(({ cod }) => (before = cod));
  });
  afterEach(() => control(before));

  it('tells a shopper where the shop delivers, on the product page and at the checkout', () => {
    control({ ...DEFAULT_SETTINGS.cod, pinCodes: ['56'] });
    cy.logInAs('shopper').then((shopper) => cy.makeAddress(shopper, { state: 'Delhi', pinCode: '110001' }));
    cy.makeProduct().then((product) => cy.visit(`/products/view/fashion/${product._id}`));
    pressButton('Check Delivery to Your PIN Code');
    cy.findByLabelText('PIN Code').should('have.focus').type('५६० ००१{enter}');
    cy.findByText('We deliver to 560001');
    fillIn({ 'PIN Code': '110001' });
    pressButton('Check');
    cy.findByText('Sorry, we do not deliver to 110001 yet');
    // Otherwise the sticky header half covers a link, which axe counts as too small.
    cy.scrollTo('top', { ensureScrollable: false });
    cy.checkScreen();

    press('Add To Cart');
    dismissNotice('Item Added To Cart');
    cy.visit('/cart/checkout');
    cy.findByText(/110001/);
    press('Place Order');
    cy.contains('we do not deliver to PIN code 110001');
  });

  it("shows rejected parcels beside another account's order with that mobile number, and blocks its buyer", () => {
    // A number of its own, as a block reaches everyone who shares it.
    const mobile = `6${String(Date.now()).slice(-9)}`;
    const orders: Order[] = [];
    cy.makeProduct().then((product) => {
      for (const written of [mobile, `+91 ${mobile}`]) {
        cy.makeUser().then((buyer) => {
          cy.makeAddress(buyer, { mobile: written });
          cy.makeOrder(buyer, [product]).then((order) => orders.push(order));
        });
      }
    });
    cy.logInAs('superAdmin').then((admin) => {
      const [rejected, open] = orders as [Order, Order];
      for (const orderStatus of ['Dispatched', 'Rejected']) {
        cy.api(admin, 'POST', `/api/orders/${rejected._id}`, { orderStatus });
      }
      cy.visit(`/orders/admin?q=${open._id}`);
      cy.get('tbody').should('contain.text', '1 rejected parcel');
      follow(orderReference(open._id));
    });
    pressButton('Block Buyer');
    cy.findByRole('dialog').should('contain.text', '1 open order will be cancelled');
    cy.checkScreen();
    pressButton('Block');
    cy.findByText('1 rejected parcel · Blocked');
    cy.findByLabelText('Order Status').should('have.value', 'Cancelled');
    pressButton(/^Unblock/);
    cy.findByRole('button', { name: 'Block Buyer' });
  });
});
