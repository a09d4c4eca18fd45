import {
  BROKEN_CALL,
  chooseFile,
  dismissNotice,
  expectDetails,
  failOnce,
  pressButton,
  showChosenPicture,
} from '../support/steps';

describe('the profile', () => {
  it('shows who the person is, and offers a retry when their address does not load', () => {
    failOnce('GET', '/api/addresses/me');
    cy.logInAs('admin').then(({ user }) => {
      cy.visit('/users/profile');
      expectDetails({ Name: user.username, Email: user.email, Admin: 'Yes', 'Super Admin': 'No' });
    });
    cy.contains('main', BROKEN_CALL);
    cy.get('.Toastify__toast').should('not.exist');
    pressButton('Retry');
    cy.findByRole('link', { name: 'Add Address' }).should('have.attr', 'href', '/users/add-shipping-address');
  });

  it('changes the picture here and in the top bar, after a refused file and a failed save', () => {
    cy.logInAs('shopper');
    cy.visit('/users/profile');
    chooseFile('notes.png', Cypress.Buffer.from('Not a picture'));
    dismissNotice('Unable to upload Image', 'must be a JPEG, PNG');

    failOnce('POST', '/api/users/profile');
    chooseFile();
    dismissNotice(BROKEN_CALL);
    cy.get('main img').should('not.exist');

    chooseFile();
    cy.notice('Your profile picture has been updated');
    cy.get('main img').should(showChosenPicture);
    cy.findByRole('button', { name: 'Account menu' }).find('img').should(showChosenPicture);
  });
});
