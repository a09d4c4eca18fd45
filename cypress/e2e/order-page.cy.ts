import type { Order } from '@haat/shared-contracts/orders/order';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { Account } from '../support/accounts';
import { expectPath, fillIn } from '../support/forms';
import { dismissNotice, expectDetails, follow, pressButton } from '../support/steps';

const panel = (name: string) => cy.findByRole('region', { name });

describe("an order's page", () => {
  let buyer: Account;
  let product: Product;
  let order: Order;

  beforeEach(() => {
    cy.makeProduct().then((made) => (product = made));
    cy.makeUser().then((made) => {
      buyer = made;
      cy.makeAddress(buyer);
      cy.makeOrder(buyer, [product], 3).then((placed) => (order = placed));
    });
  });

  it("lets its buyer cancel, and order the same again at today's price", () => {
    cy.owner().then((owner) => cy.api(owner, 'PUT', `/api/products/${product._id}`, { price: 899 }));
    cy.logIn(buyer);
    cy.visit('/users/orders/me');
    follow(orderReference(order._id));
    expectPath(`/orders/view/${order._id}`);
    pressButton('Cancel Order');
    pressButton('Yes, Cancel');
    dismissNotice('The order has been cancelled');
    panel('Timeline').should('contain.text', 'Cancelled');
    cy.findByRole('button', { name: 'Cancel Order' }).should('not.exist');

    pressButton('Order Again');
    cy.findByText(`${product.title} is now ₹899.00.`);
    dismissNotice('Item Added To Cart');
    cy.checkScreen();
    follow('Go to Cart');
    cy.get('main').should('contain.text', '₹2,697.00');

    cy.visit(`/orders/view/${'f'.repeat(24)}`);
    cy.findByRole('heading', { name: 'Order Not Found' });
  });

  it('lets a super admin correct the address, dispatch and take a return, which the buyer sees as the shop', () => {
    cy.logInAs('superAdmin');
    cy.visit(`/orders/admin/${order._id}`);
    pressButton('Correct');
    fillIn({ Flat: 'Flat 9Z' });
    cy.checkScreen();
    pressButton('Save Address');
    dismissNotice('The address has been corrected');
    panel('Shipping Address').should('contain.text', 'Flat 9Z');

    fillIn({ Courier: 'India Post', 'Tracking Number': 'EE123456789IN' });
    for (const status of ['Dispatched', 'Delivered']) {
      cy.findByLabelText('Order Status').select(status);
      pressButton('Update');
      if (status === 'Delivered') pressButton('Mark as Delivered');
      dismissNotice('Order Status Updated Successfully!');
      panel('Timeline').should('contain.text', status);
    }
    cy.findByRole('button', { name: 'Correct' }).should('not.exist');

    pressButton('Record a Return');
    fillIn({ [product.title]: '2', 'Refund Note': 'Paid back by UPI' });
    cy.checkScreen();
    pressButton('Save Return');
    panel('Timeline').should('contain.text', 'Paid back by UPI');
    cy.api(null, 'GET', `/api/products/${product._id}`).its('quantity').should('equal', 9);

    cy.logIn(buyer);
    cy.visit(`/orders/view/${order._id}`);
    expectDetails({ Courier: 'India Post', 'Tracking Number': 'EE123456789IN' });
    panel('Items').should('contain.text', '2 returned');
    panel('Timeline').should('contain.text', 'by the shop').and('not.contain.text', 'UPI');
  });
});
