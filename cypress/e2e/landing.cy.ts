import { expectPath, press, visitPastSplash } from '../support/forms';

describe('the landing page', () => {
  it('plays the splash once per browser session, then shows the brand word', () => {
    cy.visit('/');
    cy.contains('designed by')
      .parent()
      .should('contain.text', 'HAAT')
      .and('have.css', 'transition-duration', '2s');
    cy.contains('designed by').should('not.exist');
    cy.contains('h1', 'Haat').should('be.visible');
    cy.reload();
    cy.contains('h1', 'Haat');
    cy.document().its('body.innerText').should('not.include', 'designed by');
  });

  it('offers a visitor Login, or the shop as a guest', () => {
    visitPastSplash('/');
    cy.get('header').should('not.exist');
    cy.contains('a', 'Login').should('have.attr', 'href', '/users/login');
    press('Browse as guest');
    expectPath('/products/fashion');
    cy.get('header').contains('a', 'Login');
    cy.findByLabelText('Account menu').should('not.exist');
  });

  it('offers Explore to someone who is logged in', () => {
    cy.logInAs('shopper');
    visitPastSplash('/');
    press('Explore');
    expectPath('/products/fashion');
  });

  it("sends a visitor's Back to the login form, from the landing and login paths", () => {
    visitPastSplash('/');
    cy.contains('Browse as guest');
    cy.go('back');
    expectPath('/users/login');
    cy.contains('h1', 'Welcome Back!');
    cy.window().then((page) => {
      const entry = page.history.state.key;
      page.history.back();
      cy.wrap(page).its('history.state.key').should('not.equal', entry);
    });
    expectPath('/users/login');
  });
});
