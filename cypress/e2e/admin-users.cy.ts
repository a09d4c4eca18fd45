import type { User } from '@haat/shared-contracts/users/user';
import { newPerson } from '../support/sample-data';
import { expectPath, fillIn } from '../support/forms';
import {
  answerDialog,
  BROKEN_CALL,
  dismissNotice,
  expectColumns,
  expectDetails,
  expectTableToFit,
  failOnce,
  pressButton,
} from '../support/steps';

const roleSwitch = (name: string | RegExp) => cy.findByRole('switch', { name });
const listOf = (user: User) => `/users/admin?q=${encodeURIComponent(user.email)}`;

describe('managing users', () => {
  let me: User;
  let other: User;

  beforeEach(() => {
    const { email, password } = newPerson();
    cy.api<User>(null, 'POST', '/api/users/register', {
      username: 'W'.repeat(25),
      email: `LONG.ADDRES${email}`,
      password,
    }).then((user) => (other = user));
    cy.logInAs('superAdmin').then(({ user }) => (me = user));
  });

  // A test may have made this person an admin, and their password is no secret.
  afterEach(() =>
    cy.owner().then(({ token }) =>
      cy.request({
        method: 'DELETE',
        url: `/api/users/${other._id}`,
        headers: { 'x-auth-token': token },
        failOnStatusCode: false,
      }),
    ),
  );

  it('lists people with their count, and locks the own row', () => {
    cy.visit('/users/admin');
    cy.findByText(/^Total Users : \d/);
    expectColumns([
      'S.NO',
      'User ID',
      'Image',
      'User Name',
      'Email',
      'Is Admin',
      'Is Super Admin',
      'Actions',
    ]);
    cy.contains('tr', other.email.toLowerCase()).should('contain.text', other._id.slice(-5).toUpperCase());
    expectTableToFit();

    fillIn({ 'Search Users': me.email });
    cy.findByText('Matching Users : 1');
    for (const action of ['Update', 'Delete']) {
      cy.findByRole('button', { name: `${action} ${me.username}` })
        .should('be.disabled')
        .and('have.attr', 'data-tooltip', action);
    }
    cy.findAllByRole('switch').filter(':disabled:checked').should('have.length', 2);
    pressButton(`Edit ${me.username}`);
    cy.findByText('Only another super admin can change your roles.');
    cy.findByRole('button', { name: 'Update User' }).should('not.exist');
  });

  it('makes a super admin an admin too, whatever that switch shows', () => {
    cy.visit(listOf(other));
    roleSwitch(/^Is Super Admin/).check();
    roleSwitch(/^Is Admin/)
      .should('be.checked')
      .uncheck();
    roleSwitch(/^Is Super Admin/).should('be.checked');
    cy.contains('[role=alert]', 'Is Admin will stay on');
    cy.checkScreen();

    failOnce('PUT', `/api/users/${other._id}`);
    pressButton(`Update ${other.username}`);
    dismissNotice('User Updation is Failed!', BROKEN_CALL);
    cy.intercept('PUT', `/api/users/${other._id}`).as('update');
    pressButton(`Update ${other.username}`);
    cy.wait('@update')
      .its('request.body')
      .should('deep.equal', {
        isAdmin: true,
        isSuperAdmin: true,
        basedOn: { isAdmin: false, isSuperAdmin: false },
      });
    cy.notice("The user's roles have been updated");
    roleSwitch(/^Is Admin/).should('be.checked');
  });

  it('deletes a person once that is confirmed', () => {
    cy.visit(listOf(other));
    failOnce('DELETE', `/api/users/${other._id}`);
    pressButton(`Delete ${other.username}`);
    cy.findByRole('dialog')
      .should('contain.text', 'Are you sure you want to delete the User')
      .and('contain.text', other.username);
    answerDialog('User Delete?', 'Delete');
    cy.notice('User Deletion is Failed!');

    pressButton(`Delete ${other.username}`);
    answerDialog('User Delete?', 'Delete');
    cy.notice('The user has been deleted');
    cy.findByRole('heading', { name: 'No Users Found' });
    cy.visit(`/users/edit/${other._id}`);
    cy.findByRole('heading', { name: 'User Not Found' });
  });

  it('changes roles on Edit User too', () => {
    cy.visit(listOf(other));
    pressButton(`Edit ${other.username}`);
    expectPath(`/users/edit/${other._id}`);
    cy.findByRole('heading', { level: 1, name: 'Edit User' });
    expectDetails({ Email: other.email.toLowerCase() });
    roleSwitch(/^Is Admin/).check();
    pressButton('Update User');
    expectPath('/users/admin');
    cy.contains('tr', other.email.toLowerCase()).within(() => {
      roleSwitch(/^Is Admin/).should('be.checked');
      roleSwitch(/^Is Super Admin/).should('not.be.checked');
    });
  });
});
