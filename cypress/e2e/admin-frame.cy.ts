import { expectPath, fillIn } from '../support/forms';
import { unique } from '../support/sample-data';
import { follow, pressButton } from '../support/steps';

const sideNavigation = () => cy.findByRole('navigation', { name: 'Admin' });

it("the side navigation has only an admin's own pages", () => {
  cy.logInAs('admin');
  cy.visit('/products/upload');
  sideNavigation().should('have.text', 'Add CategoriesUpload Products').find('input').should('not.exist');
});

it('twelve orders fit on a laptop, and one search finds an order by its tracking number, a product and a buyer', () => {
  const word = unique();
  cy.makeProduct({ title: `${word} ${'Handwoven '.repeat(20)}`, quantity: 100 }).then((long) =>
    cy.makeProduct({ quantity: 100 }).then((other) =>
      cy.makeUser().then((buyer) => {
        cy.makeAddress(buyer);
        // The counts differ, since a repeat's flag takes a line of its own.
        Cypress._.times(11, (at) => cy.makeOrder(buyer, [long, other], at + 1));
        cy.makeOrder(buyer, [other]).then(({ _id }) =>
          cy.owner().then((owner) =>
            cy.api(owner, 'POST', `/api/orders/${_id}`, {
              orderStatus: 'Dispatched',
              trackingNumber: `AWB7${word}`,
            }),
          ),
        );
        cy.logInAs('superAdmin');
        cy.visit(`/orders/admin?q=${buyer.user.username}`);
        cy.get('tbody tr')
          .eq(11)
          .should(($row) => expect($row[0].getBoundingClientRect().bottom).to.be.at.most(800));
        cy.checkScreen();
        sideNavigation().find('input').type(`${buyer.email}{enter}`);
        cy.findByRole('region', { name: 'Buyers' }).should('contain.text', buyer.user.username);
      }),
    ),
  );
  cy.findByPlaceholderText('Search Orders, Products and Buyers').as('box').clear();
  cy.get('@box').type(word);
  cy.findByRole('region', { name: 'Products' }).should('contain.text', word);
  cy.checkScreen();
  sideNavigation().find('input').type(`AWB7${word}{enter}`);
  follow(new RegExp(`AWB7${word}`));
  cy.location('pathname').should('match', /^\/orders\/admin\/\w{24}$/);
});

it('a tab of the settings keeps what was typed in it, and the return window shows on a product', () => {
  cy.logInAs('superAdmin');
  cy.visit('/settings/admin?tab=Orders');
  fillIn({ 'Return Window': '10' });
  follow('Analytics');
  cy.findByLabelText('Return Window').should('not.be.visible');
  follow('Orders');
  pressButton('Save Returns');
  cy.notice('The settings for Returns have been saved');
  cy.makeProduct().then(({ handle }) => {
    cy.visit(`/products/${handle}`);
    expectPath(`/products/${handle}`);
  });
  cy.contains('10-day returns');
  cy.owner().then((owner) => cy.api(owner, 'PUT', '/api/settings/returns', {}));
});
