import { expectPath } from '../support/forms';
import {
  BROKEN_CALL,
  expectColumns,
  expectTableToFit,
  failOnce,
  follow,
  pressButton,
} from '../support/steps';

describe('my orders', () => {
  it('says when the list fails, and when there are no orders yet', () => {
    cy.logInAs('shopper');
    failOnce('GET', '/api/orders/me');
    cy.visit('/users/orders/me');
    cy.notice('Getting All Your Orders is Failed!').should('contain.text', BROKEN_CALL);
    pressButton('Retry');
    cy.findByRole('heading', { name: 'No Products' });
    cy.findByText('You have no orders yet.');
  });

  it('lists an order with its lines, total and status, and opens its product', () => {
    cy.logInAs('shopper').then((shopper) => {
      cy.makeAddress(shopper);
      cy.makeProduct({ title: 'साड़ी '.repeat(50).trim(), price: 249.95 }).then((product) => {
        cy.makeOrder(shopper, [product], 2).then((order) => {
          cy.visit('/users/orders/me');
          expectColumns([
            'Order ID',
            'Order Details',
            'Order Placed On',
            'Order By',
            'Total',
            'Payment Type',
            'Order Status',
          ]);
          cy.get('tbody tr').should('have.length', 1);
          for (const text of [
            order._id.slice(-5).toUpperCase(),
            shopper.user.username,
            '₹524.90',
            'COD',
            'Order Placed',
          ]) {
            cy.findByRole('cell', { name: text });
          }
          cy.get('tbody time').should('have.attr', 'datetime', order.createdAt);
          cy.findByRole('link', { name: order._id.slice(-5).toUpperCase() }).should(
            'have.attr',
            'href',
            `/orders/view/${order._id}`,
          );
          expectTableToFit();
          cy.checkScreen();
          follow(/2 × ₹249\.95/);
          expectPath(`/products/view/fashion/${product._id}`);
        });
      });
    });
  });

  it('loads older orders as the list is scrolled', () => {
    cy.logInAs('shopper').then((shopper) => {
      cy.makeAddress(shopper);
      cy.makeProduct({ quantity: 21 }).then((product) => {
        for (let order = 0; order < 21; order += 1) cy.makeOrder(shopper, [product]);
      });
    });
    cy.visit('/users/orders/me');
    cy.get('tbody tr').should('have.length', 20);
    cy.scrollTo('bottom');
    cy.get('tbody tr').should('have.length', 21);
  });
});
