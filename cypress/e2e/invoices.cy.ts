import type { Numbering } from '@haat/shared-contracts/invoices/documents';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import type { Account } from '../support/accounts';
import { answerDialog, dismissNotice, follow, noteUnder, pressButton } from '../support/steps';

const SELLER = { legalName: 'Test Traders', address: 'Pune', stateCode: '27', gstin: '27AAAAA0000A1Z2' };

const asOwner = <Data>(method: string, url: string, body?: object) =>
  cy.owner().then((owner) => cy.api<Data>(owner, method, url, body));

describe('invoices', () => {
  let ownSeller: ShopSettings['seller'];
  let buyer: Account;
  let order: Order;

  before(() => {
    asOwner<ShopSettings>('GET', '/api/settings').then(({ seller }) => (ownSeller = seller));
    asOwner('PUT', '/api/settings/seller', SELLER);
    cy.makeUser().then((made) => {
      buyer = made;
      cy.makeAddress(buyer, { state: 'Bombay' });
      cy.makeProduct({ title: 'Copper Pan' }).then((pan) =>
        cy.makeOrder(buyer, [pan]).then((placed) => (order = placed)),
      );
    });
  });
  after(() => asOwner('PUT', '/api/settings/seller', ownSeller));

  it('holds an invoice until an admin settles it, and then gives it to the buyer and the accountant', () => {
    asOwner('POST', `/api/orders/${order._id}`, { orderStatus: 'Dispatched' });
    cy.logInAs('superAdmin');
    cy.visit('/invoices/admin');
    cy.contains('The state meant by “Bombay”. The HSN of Copper Pan');
    cy.checkScreen();
    follow(`Settle order ${orderReference(order._id)}`);

    pressButton('Issue Invoice');
    noteUnder('Place of Supply').should('have.text', 'Place of Supply is required');
    cy.checkScreen();
    cy.findByLabelText('Place of Supply').select('Maharashtra (27)');
    cy.findByLabelText('HSN of Copper Pan').type('7418{enter}');
    dismissNotice('has been issued');
    cy.contains('Invoice on Hold').should('not.exist');

    cy.go('back');
    cy.findByRole('link', { name: `Open order ${orderReference(order._id)}` });
    cy.checkScreen();
    cy.intercept('/api/documents/monthly?*').as('report');
    pressButton('By HSN');
    cy.wait('@report').its('response.body').should('contain', '7418');

    cy.intercept('/api/documents/gstr1?*').as('gstr1');
    cy.findByLabelText('Period').select('Its quarter');
    cy.findByRole('region', { name: `GSTR-1 of ${SELLER.gstin}` }).within(() => pressButton(/^hsn-b2c/));
    cy.wait('@gstr1').its('response.body').should('contain', '7418,,PCS-PIECES');

    asOwner<Numbering>('GET', '/api/documents/numbering').then(({ next }) => {
      cy.findByLabelText('Tax Invoice').type(`{selectAll}${next.invoice - 1}{enter}`);
      noteUnder('Tax Invoice').should('contain.text', `must be at least ${next.invoice}`);
      cy.findByLabelText('Tax Invoice').type(`{selectAll}${next.invoice + 1}{enter}`);
    });
    // A raised number cannot be put back.
    answerDialog('Raise the numbers?', 'Cancel');

    cy.logIn(buyer);
    cy.visit(`/orders/view/${order._id}`);
    cy.intercept('/api/orders/*/documents/*').as('pdf');
    pressButton(/^Download PDF of Tax Invoice/);
    cy.wait('@pdf').its('response.headers.content-type').should('equal', 'application/pdf');
  });
});
