import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { manageOrderPath } from '@haat/shared-contracts/paths';
import { answerDialog, dismissNotice, pressButton } from '../support/steps';

describe('packing', () => {
  let order: Order;

  before(() => {
    cy.makeUser().then((buyer) => {
      cy.makeAddress(buyer);
      cy.makeProduct().then((product) => cy.makeOrder(buyer, [product]).then((placed) => (order = placed)));
    });
  });

  it('gives a packer the papers in one PDF, and asks for new ones after the address changes', () => {
    cy.logInAs('packer');
    cy.visit(`/orders/admin?q=${orderReference(order._id)}`);
    cy.findByText('Matching Orders : 1');
    cy.findByLabelText('Select all shown').check();
    cy.intercept('/api/packing/papers?*').as('papers');
    pressButton('Pack Selected');
    cy.checkScreen();
    answerDialog('Pack 1 order?', 'Invoice and Download');
    cy.wait('@papers').its('response.headers.content-type').should('equal', 'application/pdf');
    dismissNotice('The papers for 1 order are ready to print');

    cy.owner().then((owner) =>
      cy.api(owner, 'PUT', `/api/orders/${order._id}/address`, { ...order.shippingAddress, flat: '99' }),
    );
    cy.visit(manageOrderPath(order._id));
    cy.contains('has been credited. If it is in the parcel');
    pressButton('Pack Again');
    answerDialog('Pack 1 order?', 'Invoice and Download');
    cy.wait('@papers');
    cy.contains('has been credited').should('not.exist');
  });
});
