import type { Dashboard } from '@haat/shared-contracts/dashboard/dashboard';
import { formatRupees } from '@haat/shared-contracts/money';
import { failOnce, follow, pressButton } from '../support/steps';

const headline = (label: string) => cy.contains('main dt', label).next().find('strong');

describe('the dashboard', () => {
  it('counts a new order, and leads to the lists behind its figures', () => {
    cy.logInAs('superAdmin').then((me) => {
      cy.makeAddress(me);
      cy.api<Dashboard>(me, 'GET', '/api/dashboard?days=7').then((before) => {
        cy.makeProduct({ price: 100, quantity: 5000 }).then((product) => {
          cy.makeOrder(me, [product], 5000).then((order) => {
            cy.visit('/dashboard/admin');
            pressButton('7 days');
            cy.location('search').should('equal', '?days=7');
            headline('Sales').should('have.text', formatRupees(before.sales.amount + order.grandTotal));
            headline('Cash to Collect').should(
              'have.text',
              formatRupees(before.cashToCollect.amount + order.grandTotal),
            );
            cy.findByRole('link', { name: `${product.title} 5,000 sold` });
            headline('Low Stock').should('have.text', (before.lowStock + 1).toLocaleString('en-IN'));
            cy.get('canvas[role=img][width]').should('have.length', 2);
            cy.findByText('Show as a table').click();
            cy.findByRole('table', { name: 'Sales by day' }).find('tbody tr').should('have.length', 7);
            cy.checkScreen();

            follow(/^Order Placed [\d,]+$/);
            cy.location('search').should('contain', `status=Order+Placed&from=${before.from}`);
            cy.contains('tr', order._id.slice(-5).toUpperCase());
            cy.api(me, 'POST', `/api/orders/${order._id}`, { orderStatus: 'Cancelled' });
          });
        });
      });
    });
  });

  it('offers a retry when it does not load', () => {
    cy.logInAs('superAdmin');
    failOnce('GET', '/api/dashboard');
    cy.visit('/dashboard/admin');
    pressButton('Retry');
    cy.findByRole('heading', { name: 'Sales by Day' });
  });
});
