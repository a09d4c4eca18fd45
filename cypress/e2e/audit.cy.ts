import { fillIn } from '../support/forms';
import { expectTableToFit } from '../support/steps';

const SEARCH = 'Search by person, action or ID';

describe('the audit log', () => {
  it('finds a change by the end of an id, and shows who made it, with before and after', () => {
    cy.logInAs('superAdmin').then((me) => {
      cy.makeProduct({ price: 799 }).then((product) => {
        cy.api(me, 'PUT', `/api/products/${product._id}`, { price: 849 });
        cy.visit('/audit/admin');
        cy.findByRole('heading', { level: 1, name: 'Audit Log' });
        fillIn({ [SEARCH]: product._id.slice(-5).toUpperCase() });
        cy.findByText('Matching Entries : 2');
        cy.contains('tr', me.user.username).within(() => {
          cy.contains('del', '799');
          cy.contains('ins', '849');
        });
      });
    });
    cy.findAllByRole('button', { name: 'Show All' }).last().click();
    cy.findByRole('button', { name: 'Show Less' });
    expectTableToFit();
    cy.checkScreen();

    fillIn({ [SEARCH]: 'nobody-did-this' });
    cy.findByRole('heading', { name: 'No Entries Found' });
  });
});
