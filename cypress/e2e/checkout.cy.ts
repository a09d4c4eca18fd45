import type { Order } from '@haat/shared-contracts/orders/order';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { PATHS } from '@haat/shared-contracts/paths';
import { ADDRESS } from '../support/sample-data';
import type { Account } from '../support/accounts';
import { editProduct, expectAmounts, expectSavedCart, saveCart } from '../support/cart';

let shopper: Account;
let product: Product;

const placeOrder = (name = 'Place Order') => cy.findByRole('button', { name }).click();
const orders = () => cy.api<Order[]>(shopper, 'GET', '/api/orders/me');
const expectConfirmation = () => cy.findByRole('heading', { level: 1, name: 'Order Placed Successfully!' });

function fillCart(fields: Partial<Product> = {}, { address = true } = {}) {
  cy.makeProduct(fields).then((made) => (product = made));
  return cy.logInAs('shopper').then((account) => {
    shopper = account;
    if (address) cy.makeAddress(shopper);
    saveCart(shopper, [product, 1]);
  });
}

describe('the checkout', () => {
  it('shows one total from the cart to the confirmation, which survives a reload', () => {
    fillCart({ price: 100.1 }).then(() => {
      const amounts = { Total: '₹100.10', Tax: '₹5.01', 'Grand Total': '₹105.11' };
      cy.visit(PATHS.cart);
      expectAmounts(amounts);
      cy.findByRole('link', { name: 'Checkout' }).click();
      cy.findByRole('region', { name: 'Shipping Address' }).should('contain', ADDRESS.street);
      cy.findByRole('link', { name: 'Edit Cart' }).should('have.attr', 'href', PATHS.cart);
      cy.findByText('Cash On Delivery');
      expectAmounts(amounts);
      cy.checkScreen();
      placeOrder();
      cy.notice('Thank you! Your order has been placed').should('have.class', 'Toastify__toast--success');
      expectConfirmation();
      cy.findByRole('link', { name: 'Cart, 0 items' });
      expectSavedCart(shopper, {});

      cy.reload();
      orders().then(([order]) => {
        expect(order).to.include({ tax: 5.01, grandTotal: 105.11 });
        expectAmounts({
          'Order ID': orderReference(order?._id ?? ''),
          'Total Amount': '₹105.11',
          'Order Status': 'Order Placed',
          'Payment Mode': 'Cash On Delivery',
        });
      });
      cy.findByRole('link', { name: 'Continue Shopping' }).should('have.attr', 'href', '/products/fashion');
      cy.checkScreen();

      // The next person in this browser has placed no order.
      cy.logInAs('superAdmin');
      cy.visit(PATHS.orderPlaced);
      cy.location('pathname').should('equal', PATHS.myOrders);
    });
  });

  it('sends no order without an address, and asks the address form to come back', () => {
    fillCart({}, { address: false }).then(() => {
      cy.intercept('POST', '/api/orders/place', cy.spy().as('place'));
      cy.failCall('POST', '/api/carts');
      cy.visit(PATHS.checkout);
      cy.notice('Cart Creation is Failed!');
      cy.findByText('No Shipping Address Available!');
      placeOrder();
      cy.notice('Please add a shipping address before placing an order.');
      cy.findByRole('link', { name: 'Add Address' }).click();
      cy.location('pathname').should('equal', PATHS.addAddress);
      cy.window().its('history.state.usr.returnTo').should('equal', PATHS.checkout);
      cy.get('@place').should('not.have.been.called');
    });
  });

  it('shows both prices after a change, and orders at the new one once confirmed', () => {
    fillCart().then(() => {
      cy.visit(PATHS.checkout);
      expectAmounts({ Total: '₹799.00' });
      editProduct(product, { price: 999 });
      placeOrder();
      cy.contains('[role=alert]', 'was ₹799.00, now ₹999.00');
      cy.reload();
      cy.contains('[role=alert]', 'was ₹799.00, now ₹999.00');
      expectAmounts({ 'Grand Total': '₹1,048.95' });
      orders().should('have.length', 0);
      cy.checkScreen();
      placeOrder('Confirm and Place Order');
      expectConfirmation();
      orders().should('have.length', 1).its('0.total').should('equal', 999);
    });
  });

  it('names the line that sold out meanwhile', () => {
    fillCart().then(() => {
      cy.visit(PATHS.checkout);
      expectAmounts({ Total: '₹799.00' });
      editProduct(product, { quantity: 0 });
      placeOrder();
      cy.notice('Placing Order is Failed!');
      cy.findByRole('region', { name: 'Cart Items' }).should('contain', 'Sold out');
      cy.findByRole('button', { name: 'Place Order' }).should('be.disabled');
    });
  });

  it('makes one order of the last unit when the reply is lost and the page reloaded', () => {
    fillCart({ quantity: 1 }).then(() => {
      cy.intercept({ method: 'POST', url: '/api/orders/place', times: 1 }, (request) =>
        request.continue((reply) => reply.send(504, 'Gateway Timeout')),
      );
      cy.visit(PATHS.checkout);
      placeOrder();
      cy.notice('Placing Order is Failed!');

      cy.intercept('GET', '/api/carts/goods?*').as('stock');
      cy.visit(PATHS.cart);
      cy.wait('@stock');
      cy.findByRole('link', { name: 'Checkout' }).click();
      cy.findByRole('region', { name: 'Summary' }).should('contain', 'Your order may have gone through.');
      placeOrder();
      expectConfirmation();
      orders()
        .should('have.length', 1)
        .then(([order]) => expectAmounts({ 'Order ID': orderReference(order?._id ?? '') }));
    });
  });
});
