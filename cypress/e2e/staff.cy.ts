import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { TOTP } from 'otpauth';
import type { Account } from '../support/accounts';
import { expectPath, fillIn, press } from '../support/forms';
import { expectDetails, follow, pressButton } from '../support/steps';

let buyer: Account;
let order: Order;
let refusals: string[];

before(() => {
  // Refused parcels are counted by mobile too, and other specs share the usual number.
  const mobile = `8${String(Date.now()).slice(-9)}`;
  cy.makeUser().then((made) => cy.makeAddress((buyer = made), { mobile }));
  cy.makeProduct().then((product) => cy.makeOrder(buyer, [product]).then((made) => (order = made)));
});

// No page may make a call that its user's role refuses.
beforeEach(() => {
  refusals = [];
  cy.intercept('/api/**', (request) =>
    request.on('after:response', ({ statusCode }) => {
      if (statusCode === 403) refusals.push(request.url);
    }),
  );
});
afterEach(() => expect(refusals).to.deep.equal([]));

/** Opens each page in the side navigation. */
function expectMenu(labels: string[]): void {
  const menu = () => cy.findByRole('navigation', { name: 'Admin' });
  menu().should('have.text', labels.join(''));
  for (const label of labels) {
    menu().contains('a', label).click();
    cy.get('h1').should('have.text', label);
    cy.contains('Loading...').should('not.exist');
  }
}

it('a packer can only pack and dispatch, until Manage Users gives another role', () => {
  cy.logInAs('packer').then((packer) => {
    cy.visit(`/orders/admin?q=${order._id}`);
    pressButton(`Process order ${orderReference(order._id)}`);
    cy.findByLabelText(`Status of order ${orderReference(order._id)}`).should(
      'have.text',
      'ProcessingDispatched',
    );
    cy.contains('main button', 'Export').should('not.exist');
    follow(orderReference(order._id));
    cy.contains('h2', 'Status and Tracking');
    cy.contains('main button', /Correct|Block Buyer/).should('not.exist');
    expectMenu(['Manage Orders', 'Couriers']);
    cy.visit('/dashboard/admin');
    cy.contains('Only Super Admin Can Access');

    cy.logInAs('superAdmin');
    cy.visit(`/users/edit/${packer.user._id}`);
    cy.findByLabelText('Staff Role').should('have.value', 'packer').select('Accountant');
    press('Update User');
    cy.contains('tr', packer.user.username).should('contain.text', 'Accountant');
  });
});

it('an accountant reads an order, and has no control that changes it', () => {
  cy.logInAs('accountant');
  cy.visit(`/orders/admin?q=${order._id}`);
  cy.get('tbody tr').should('have.length', 1).find('select, input').should('not.exist');
  follow(orderReference(order._id));
  cy.contains('h2', 'Timeline');
  cy.get('main').find('button, select, input').should('not.exist');
  expectMenu(['Dashboard', 'Manage Orders', 'Cash', 'Invoices']);
});

it("a super admin keeps a note on a buyer's page", () => {
  cy.logInAs('superAdmin');
  cy.visit(`/buyers/admin?q=${buyer.email}`);
  follow(buyer.user.username);
  expectDetails({ Orders: '1', 'Refused Parcels': '0' });
  fillIn({ Note: 'Ring after six' });
  press('Add Note');
  cy.contains('li', 'Ring after six');
  cy.findByLabelText('Note').should('have.value', '');
  cy.checkScreen();
});

it('two-step login is set up on the profile, and the login then asks for a code', () => {
  cy.logInAs('packer').then(({ email, password }) => {
    cy.visit('/users/profile');
    press('Set Up Two-Step Login');
    cy.get('main code').then((key) => {
      const app = new TOTP({ secret: key.text().replaceAll(' ', '') });
      fillIn({ Code: app.generate() });
      press('Turn On');
      cy.findByRole('list', { name: 'Recovery codes' }).children().should('have.length', 8);
      cy.checkScreen();

      cy.clearAllSessionStorage();
      cy.visit('/users/login');
      fillIn({ Email: email, Password: password });
      press('Login');
      // The code that turned it on is used up, so this is the next one.
      cy.then(() => fillIn({ Code: app.generate({ timestamp: Date.now() + 30_000 }) }));
      press('Login');
      expectPath('/products/fashion');
    });
  });
});
