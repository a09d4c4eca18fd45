import type { Order } from '@haat/shared-contracts/orders/order';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { ADDRESS, unique } from '../support/sample-data';
import { fillIn } from '../support/forms';
import {
  answerDialog,
  BROKEN_CALL,
  dismissNotice,
  expectColumns,
  expectTableToFit,
  failOnce,
  pressButton,
} from '../support/steps';

const idOf = (order: Order) => order._id.slice(-5).toUpperCase();
const dropdown = (order: Order) => cy.findByLabelText(`Status of order ${idOf(order)}`);
const badge = (order: Order) => dropdown(order).closest('tr').find('[data-label="Order Status"]');

function setStatus(order: Order, status: string): void {
  dropdown(order).select(status);
  pressButton(`Update order ${idOf(order)}`);
}

describe('managing orders', () => {
  let tag: string;
  let product: Product;
  let first: Order;
  let second: Order;

  const expectStock = (quantity: number) =>
    cy.api(null, 'GET', `/api/products/${product._id}`).its('quantity').should('equal', quantity);

  beforeEach(() => {
    tag = unique();
    cy.makeProduct({ title: `${tag} ${'W'.repeat(291)}`, price: 1234567.5 }).then((made) => (product = made));
    cy.makeUser().then((buyer) => {
      cy.makeAddress(buyer, { name: 'Front Desk' });
      cy.makeOrder(buyer, [product], 3).then((order) => (first = order));
      cy.makeOrder(buyer, [product], 1).then((order) => (second = order));
    });
    cy.logInAs('superAdmin');
  });

  it('finds orders by title, id or buyer, and shows what goes where', () => {
    failOnce('GET', '/api/orders/all');
    cy.visit('/orders/admin');
    cy.notice('Getting All Orders is Failed!');
    pressButton('Retry');
    expectColumns([
      'Order ID',
      'Order Details',
      'Order Placed On',
      'Order By',
      'Total',
      'Payment Type',
      'Order Status',
      'Actions',
    ]);

    fillIn({ 'Search Your Orders': `${tag} nothing` });
    cy.findByRole('heading', { name: 'No Products' });
    fillIn({ 'Search Your Orders': tag });
    cy.findByText('Matching Orders : 2');
    fillIn({ 'Search Your Orders': `${tag} ${idOf(first)}` });
    cy.findByText('Matching Orders : 1');
    for (const text of [
      '3 × ₹12,34,567.50',
      '₹38,88,887.63',
      'Front Desk',
      ADDRESS.flat,
      ADDRESS.pinCode,
      ADDRESS.mobile,
    ]) {
      cy.get('tbody').should('contain.text', text);
    }
    fillIn({ 'Search Your Orders': first.orderBy.username });
    cy.findByText('Matching Orders : 2');
    expectTableToFit();
    cy.checkScreen();
  });

  it('applies a choice to its own order only, gives a rejected parcel back to the stock, and holds Delivered final', () => {
    cy.owner().then((owner) =>
      cy.api(owner, 'POST', `/api/orders/${first._id}`, { orderStatus: 'Dispatched' }),
    );
    cy.visit(`/orders/admin?q=${tag}`);
    dropdown(second).contains('option', 'Rejected').should('be.disabled');
    dropdown(second).select('Cancelled');
    pressButton(`Update order ${idOf(first)}`);

    failOnce('POST', `/api/orders/${first._id}`);
    setStatus(first, 'Rejected');
    dismissNotice('Order Status Updating is Failed!', BROKEN_CALL);
    badge(first).should('have.text', 'Dispatched');
    expectStock(6);

    pressButton(`Update order ${idOf(first)}`);
    cy.notice('Order Status Updated Successfully!');
    badge(first).should('have.text', 'Rejected');
    badge(first).find('[data-status]').should('have.css', 'background-color', 'rgb(204, 61, 0)');
    badge(second).should('have.text', 'Order Placed');
    expectStock(9);

    setStatus(second, 'Delivered');
    answerDialog(`Mark order ${idOf(second)} as Delivered?`, 'Mark as Delivered');
    badge(second).should('have.text', 'Delivered');
    dropdown(second).should('be.disabled');
    cy.findByRole('button', { name: `Update order ${idOf(second)}` }).should(
      'have.attr',
      'aria-disabled',
      'true',
    );
  });

  it('shows the true status when someone else has delivered the order meanwhile', () => {
    cy.visit(`/orders/admin?q=${tag}`);
    badge(first).should('have.text', 'Order Placed');
    cy.owner().then((owner) =>
      cy.api(owner, 'POST', `/api/orders/${first._id}`, { orderStatus: 'Delivered' }),
    );
    setStatus(first, 'Processing');
    cy.notice('Order Status Updating is Failed!').should('contain.text', 'is now Delivered');
    dropdown(first).should('be.disabled').and('have.value', 'Delivered');
  });

  it('filters by status, takes in a new order without losing the selection, and changes many at once', () => {
    cy.visit(`/orders/admin?q=${tag}`);
    cy.findByRole('link', { name: 'Order Placed 2' }).click();
    cy.location('search').should('equal', `?q=${tag}&status=Order+Placed`);
    cy.findByText('Matching Orders : 2');
    cy.findByLabelText('Select all shown').check();
    cy.makeUser().then((buyer) => {
      cy.makeAddress(buyer);
      cy.makeOrder(buyer, [product]);
    });
    cy.findByText('Matching Orders : 3', { timeout: 15_000 });
    cy.findByText('2 selected');
    expectTableToFit();
    cy.checkScreen();

    cy.intercept('GET', '/api/exports/orders*').as('export');
    pressButton('Export');
    cy.wait('@export').its('request.query').should('deep.equal', { q: tag, status: 'Order Placed' });
    cy.intercept('GET', '/api/packing-slips*').as('slips');
    pressButton('Packing Slips');
    cy.wait('@slips').its('response.statusCode').should('equal', 200);

    cy.owner().then((owner) =>
      cy.api(owner, 'POST', `/api/orders/${first._id}`, { orderStatus: 'Delivered' }),
    );
    cy.findByLabelText('Status for the selected orders').select('Dispatched');
    pressButton('Update Selected');
    pressButton('Change Status');
    cy.notice('Updated 1 of 2 to Dispatched');
    cy.contains('li', `${idOf(first)}:`).should('contain.text', 'is now Delivered');
    cy.findByText('Matching Orders : 1');
  });
});
