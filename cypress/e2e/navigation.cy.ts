import { expectPath } from '../support/forms';

const EVERYONE = ['Home', 'Profile', 'Change Password', 'Orders', 'Wishlist'];
const ADMIN = ['Add Categories', 'Upload Products'];
const SUPER_ADMIN = [
  'Find Anything',
  'Dashboard',
  ...ADMIN,
  'Manage Products',
  'Import Products',
  'Collections',
  'Sales',
  'Offers',
  'Manage Orders',
  'Couriers',
  'Returns',
  'Cash',
  'Invoices',
  'Buyers',
  'Manage Users',
  'Reviews',
  'Search',
  'Home Page',
  'Settings',
  'Audit Log',
  'Integrations',
  'Releases',
];

function drawerLinks(): Cypress.Chainable<string[]> {
  return cy.get('[role=dialog] nav a').then((links) => [...links].map((link) => link.textContent ?? ''));
}

function swipe(fromX: number, toX: number): void {
  const at = (clientX: number) => ({ touches: [{ clientX, clientY: 300 }], force: true });
  cy.get('body').trigger('touchstart', at(fromX));
  cy.get('body').trigger('touchmove', at(toX));
  cy.get('body').trigger('touchend', { touches: [], force: true });
}

describe('the top bar', () => {
  it('highlights the current section', () => {
    cy.logInAs('admin');
    cy.visit('/products/fashion');
    cy.get('header nav [aria-current]').should('have.text', 'Fashion');
    cy.get('header').contains('a', 'Household').click();
    cy.get('header nav [aria-current]').should('have.text', 'Household');
    // Cypress replaces `removeAttribute` on a link that it has clicked, so that link would stay highlighted.
    cy.visit('/cart/list');
    cy.get('header [aria-current]').should('have.length', 1).and('have.attr', 'href', '/cart/list');
    cy.findByLabelText('Account menu').click();
    cy.contains('a', 'Upload Products').click();
    cy.get('header [aria-current]').should('have.length', 1).and('have.attr', 'aria-label', 'Account menu');
  });

  it('lists the categories in a drawer on small screens', () => {
    cy.viewport(390, 800);
    cy.visit('/products/fashion');
    cy.findByLabelText('Categories menu').click();
    cy.get('[role=dialog]').should('contain.text', 'Categories').and('have.css', 'width', '300px');
    cy.checkScreen();
    cy.viewport(700, 800);
    cy.get('[role=dialog]').should('have.css', 'width', '370px').contains('a', 'Electronics').click();
    expectPath('/products/electronics');
    cy.get('[role=dialog]').should('not.exist');
  });

  it('says so when the categories do not load', () => {
    cy.failCall('GET', /^\/api\/categories\/?$/);
    cy.visit('/cart/list');
    cy.notice('Getting All Categories Failed!').should('contain.text', 'The test broke this call.');
  });
});

describe('the profile drawer', () => {
  it("opens by a swipe from the right edge, and holds a shopper's links", () => {
    cy.viewport(390, 800);
    cy.logInAs('shopper').then(({ user }) => {
      cy.visit('/cart/list');
      // Once a drawer has opened its code is here, so a swipe that opens nothing was really ignored.
      cy.findByLabelText('Account menu').click();
      cy.get('[role=dialog]').findByLabelText('Close').click();
      cy.get('[role=dialog]').should('not.exist');
      swipe(360, 200);
      cy.get('[role=dialog]').should('not.exist');
      swipe(380, 200);
      cy.get('[role=dialog]')
        .should('have.css', 'width', '330px')
        .and('contain.text', user.username)
        .and('contain.text', user.email);
    });
    drawerLinks().should('deep.equal', EVERYONE);
    cy.contains('Actions').should('not.exist');
    swipe(100, 300);
    cy.get('[role=dialog]').should('not.exist');
  });

  it("adds an admin's group", () => {
    cy.logInAs('admin');
    cy.visit('/cart/list');
    cy.findByLabelText('Account menu').click();
    cy.contains('button', /^Admin Actions/);
    drawerLinks().should('deep.equal', [...EVERYONE, ...ADMIN]);
    cy.checkScreen();
  });

  it("adds a super admin's group, which collapses", () => {
    cy.logInAs('superAdmin');
    cy.visit('/cart/list');
    cy.findByLabelText('Account menu').click();
    drawerLinks().should('include.ordered.members', [...EVERYONE, ...SUPER_ADMIN]);
    cy.checkScreen();
    cy.contains('button', 'Super Admin Actions').click();
    cy.contains('a', 'Manage Users').should('not.be.visible');
  });
});

describe('a remote that fails', () => {
  it('costs only its own pages, and Retry brings them back', () => {
    cy.failRemote('mfe-catalog');
    cy.visit('/products/fashion');
    cy.contains('h1', 'This page did not load');
    cy.checkScreen();
    cy.findByLabelText(/^Cart,/).click();
    cy.contains('yOuR cARt iS EmPtY');
    cy.go('back');
    cy.contains('h1', 'This page did not load');
    cy.restoreRemote('mfe-catalog');
    cy.contains('button', 'Retry').click();
    cy.contains('h1', 'Fashion');
  });
});
