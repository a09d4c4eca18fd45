import { fillIn, press } from '../support/forms';
import { unique } from '../support/sample-data';
import { answerDialog, dismissNotice, pressButton } from '../support/steps';

const secret = () => cy.findByLabelText(/^Copy this secret/).invoke('val');

beforeEach(() => {
  cy.logInAs('superAdmin');
  cy.visit('/integrations/admin');
});

it('a key works within its scope, until it is deleted', () => {
  const label = `Courier ${unique()}`;
  const statusOf = (url: string, key: unknown) =>
    cy.request({ url, headers: { authorization: `Bearer ${key}` }, failOnStatusCode: false }).its('status');
  press('Add API Key');
  fillIn({ Label: label });
  press('Save API Key');
  cy.contains('Choose at least one of the scopes');
  cy.findByLabelText(/orders:read/).check();
  cy.checkScreen();
  press('Save API Key');
  secret().then((key) => {
    statusOf('/api/orders/count', key).should('equal', 200);
    statusOf('/api/users', key).should('equal', 403);
    pressButton(`Delete ${label}`);
    answerDialog('API Key Delete?', 'Delete');
    dismissNotice('The key is revoked');
    statusOf('/api/orders/count', key).should('equal', 401);
  });
});

it("a webhook's log shows a refused message, and Resend tries it again", () => {
  // The shop itself has no such call.
  const url = `${Cypress.config('baseUrl')}/api/${unique()}`;
  press('Add Webhook');
  fillIn({ 'Webhook URL': url });
  cy.findByLabelText(/product.changed/).check();
  press('Save Webhook');
  secret().should('match', /^whsec_/);
  cy.makeProduct();
  cy.reload();
  cy.contains('HTTP 404');
  cy.checkScreen();
  pressButton('Resend product.changed');
  cy.contains(/HTTP 404, after [23] attempts/);
  pressButton(`Delete ${url}`);
  answerDialog('Webhook Delete?', 'Delete');
  cy.contains('Webhook Log').should('not.exist');
});
