import { expectPath } from '../support/forms';
import { follow, pressButton } from '../support/steps';

const NEW_PASSWORD = 'N3w!secret';

function choosePassword(): void {
  cy.findByLabelText('New Password').type(NEW_PASSWORD);
  cy.findByLabelText('Confirm Password').type(NEW_PASSWORD);
  pressButton('Reset Password');
}

it('resets a password from the mail file, once', () => {
  cy.makeUser().then(({ user: { email } }) => {
    cy.visit('/users/login');
    follow('Forgot your password?');
    cy.get('h1').should('have.text', 'Forgot Password');
    cy.contains('[role=status]', 'This shop does not send mail');
    cy.checkScreen();

    cy.api(null, 'POST', '/api/users/forgot-password', { email });
    cy.mailTo(email, 'Reset your password').then(({ text }) => {
      const link = /\/users\/reset-password#\S+/.exec(text)?.[0] ?? '';
      cy.visit(link);
      choosePassword();
      expectPath('/users/login');
      cy.findByLabelText('Email').should('have.value', email);

      cy.visit(link);
      cy.contains('[role=alert]', 'expired or was already used');
      cy.findByLabelText('New Password').should('not.exist');
      cy.checkScreen();
    });

    cy.visit('/users/login');
    cy.findByLabelText('Email').type(email);
    cy.findByLabelText('Password').type(NEW_PASSWORD);
    pressButton('Login');
    expectPath('/products/fashion');
  });
});
