import { expectPath, fillIn } from '../support/forms';
import { BROKEN_CALL, expectValues, failOnce, noteUnder, pressButton } from '../support/steps';

const RULE =
  'Password must be between 6 and 15 characters, and include at least one uppercase letter, ' +
  'one lowercase letter, one number, and one special character';

describe('changing the password', () => {
  it('explains each mistake under its field', () => {
    cy.logInAs('shopper');
    cy.visit('/users/change-password');
    cy.findByRole('heading', { level: 1, name: 'Password Management' });
    pressButton('Update');
    noteUnder('New Password').should('have.text', 'Password is required');
    noteUnder('Confirm Password').should('have.text', 'Confirm Password is required');

    fillIn({ 'New Password': 'NoSpecial1', 'Confirm Password': 'Another1!' });
    noteUnder('New Password').should('have.text', RULE);
    noteUnder('Confirm Password').should('have.text', 'Passwords must match');
    cy.checkScreen();
  });

  it('stays on a failure, then takes a backslash as special and keeps only this session', () => {
    const password = 'Fresh\\pass9';
    const typed = { 'New Password': password, 'Confirm Password': password };
    cy.makeUser().then((elsewhere) => {
      cy.logIn(elsewhere);
      cy.visit('/users/change-password');
      fillIn(typed);
      failOnce('POST', '/api/users/change-password');
      pressButton('Update');
      cy.notice(BROKEN_CALL);
      expectValues(typed);

      pressButton('Update');
      cy.notice('Your password has been changed');
      expectPath('/products/fashion');
      cy.reload();
      cy.findByRole('button', { name: 'Account menu' });
      cy.request({
        url: '/api/users/me',
        headers: { 'x-auth-token': elsewhere.token },
        failOnStatusCode: false,
      })
        .its('status')
        .should('equal', 401);
      cy.logIn({ email: elsewhere.email, password }).its('user._id').should('equal', elsewhere.user._id);
    });
  });
});
