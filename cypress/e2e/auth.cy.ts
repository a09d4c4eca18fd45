import { TOKEN_STORAGE_KEY } from '@haat/shared-contracts/api/protocol';
import { newPerson } from '../support/sample-data';
import { expectPath, fillIn, press, visitPastSplash } from '../support/forms';

const NAME_RULE = 'Name must be between 4 and 25 characters without leading or trailing spaces';
const EMAIL_RULE = 'Email must be between 4 and 30 characters without leading or trailing spaces';
const PASSWORD_RULE =
  'Password must be between 6 and 15 characters, and include at least one uppercase letter, one lowercase letter, one number, and one special character';

const storedToken = () => cy.window().its('sessionStorage').invoke('getItem', TOKEN_STORAGE_KEY);

function pressAndSeeSuccess(button: string, call: string): void {
  cy.intercept('POST', call).as(button);
  press(button);
  cy.wait(`@${button}`).then(({ response }) => {
    cy.notice(response?.body.msg).should('have.class', 'Toastify__toast--success');
  });
}

/** Read from a closed copy, since the dialog itself is removed as its exit ends. */
function exitDuration(modal: HTMLElement): string {
  const closed = Cypress.$(modal).clone().removeClass('show').insertAfter(modal);
  const duration = closed.find('.modal-dialog').css('transition-duration');
  closed.remove();
  return duration;
}

describe('registering', () => {
  beforeEach(() => cy.visit('/users/register'));

  it('shows each mistake under its field, once the field is touched', () => {
    fillIn({ Username: 'abc' });
    cy.contains(NAME_RULE).should('not.exist');
    fillIn({ Email: 'a@b', Password: 'password1' });
    cy.focused().blur();
    for (const message of [NAME_RULE, EMAIL_RULE, PASSWORD_RULE]) cy.contains(message);
    cy.checkScreen();
    fillIn({ Email: 'not-an-address' });
    cy.contains('Email must look like name@example.in');
    fillIn({ Username: '', Email: '', Password: '' });
    press('Register');
    for (const field of ['Name', 'Email', 'Password']) cy.contains(`${field} is required`);
    cy.focused().should('have.attr', 'name', 'username');
  });

  it('treats an e-mail as the same in any letter case', () => {
    const { username, email, password } = newPerson();
    const capitalised = email.replace('example', 'Example');
    fillIn({ Username: username, Email: capitalised, Password: `${password}` });
    pressAndSeeSuccess('Register', '/api/users/register');
    expectPath('/users/login');
    cy.findByLabelText('Email').should('have.value', capitalised);

    press('Register New');
    cy.contains('h1', 'Register Here!');
    fillIn({ Username: username, Email: email, Password: password });
    press('Register');
    cy.get('.Toastify__toast--error').should('contain.text', 'already');
    expectPath('/users/register');
    cy.findByLabelText('Email').should('have.value', email);

    press("Let's Login");
    cy.contains('h1', 'Welcome Back!');
    fillIn({ Email: email.toUpperCase(), Password: password });
    pressAndSeeSuccess('Login', '/api/users/login');
    expectPath('/products/fashion');
  });
});

describe('logging in', () => {
  it('asks for both fields, shows the password on request, and stays after a wrong one', () => {
    visitPastSplash('/users/login');
    cy.contains('Ready to Dive Into Haat?');
    fillIn({ Email: '   ' });
    press('Login');
    cy.contains('Email is required');
    cy.contains('Password is required');
    fillIn({ Email: newPerson().email, Password: 'Wrong!pass1' });
    cy.findByLabelText('Password').should('have.attr', 'type', 'password');
    cy.findByLabelText('Show password').click();
    cy.findByLabelText('Password').should('have.attr', 'type', 'text');

    cy.intercept('POST', '/api/users/login').as('login');
    press('Login');
    cy.wait('@login').then(({ response }) => cy.notice(response?.body.msg));
    cy.get('.Toastify__toast-container').should('have.class', 'Toastify__toast-container--top-left');
    cy.get('.Toastify__toast').should('have.class', 'Toastify__toast-theme--light');
    cy.get('.Toastify__progress-bar--animated').should('have.css', 'animation-duration', '2s');
    expectPath('/users/login');
    storedToken().should('be.null');
  });

  it('returns to the guarded page, keeps the session over a reload, and logs out after asking', () => {
    cy.makeUser().then(({ email, password }) => {
      cy.visit('/users/orders/me');
      expectPath('/users/login');
      fillIn({ Email: ` ${email} `, Password: ` ${password} ` });
    });
    press('Login');
    expectPath('/users/orders/me');
    storedToken().should('be.a', 'string');

    cy.reload();
    cy.findByLabelText('Account menu').click();
    press('Logout');
    cy.contains('Are you sure you want to Logout?');
    cy.get('.modal-dialog').should('have.css', 'transition-duration', '0.7s');
    cy.get('.modal').should((modal) => expect(exitDuration(modal.get(0))).to.equal('0.6s'));
    cy.checkScreen();
    press('No');
    cy.get('.modal').should('not.exist');
    press('Logout');
    cy.contains('h2', 'Logout?');
    press('Yes');
    cy.notice('Logout is Success!');
    expectPath('/');
    storedToken().should('be.null');
    cy.get('body').should('not.have.css', 'overflow', 'hidden');
  });
});

describe('the session', () => {
  it('survives a dead server, and offers a retry with no toast', () => {
    let dead = true;
    let toasted = false;
    cy.logInAs('shopper');
    cy.intercept('/api/users/me', (request) => (dead ? request.destroy() : undefined));
    cy.visit('/users/profile', {
      // A toast goes by itself, so looking once could miss it.
      onBeforeLoad({ document: page }) {
        const look = () => (toasted ||= page.querySelector('.Toastify__toast') !== null);
        new MutationObserver(look).observe(page, { childList: true, subtree: true });
      },
    });
    cy.contains('h1', 'Your account did not load').then(() => (dead = false));
    cy.checkScreen();
    cy.get('main').contains('button', 'Retry').click();
    cy.findByLabelText('Account menu');
    expectPath('/users/profile');
    cy.then(() => expect(toasted, 'a toast was shown').to.equal(false));
  });

  it('follows a demotion, and then a deletion, at the next call', () => {
    cy.logInAs('superAdmin').then(({ user }) => {
      cy.visit('/products/fashion');
      cy.findByLabelText('Account menu').click();
      cy.owner().then((owner) =>
        cy.api(owner, 'PUT', `/api/users/${user._id}`, { isAdmin: false, isSuperAdmin: false }),
      );
      cy.contains('a', 'Manage Users').click();
      cy.contains('Only Super Admin Can Access');
      cy.owner().then((owner) => cy.api(owner, 'DELETE', `/api/users/${user._id}`));
    });
    cy.findByLabelText(/^My orders/).click({ force: true });
    expectPath('/users/login');
    storedToken().should('be.null');
  });

  it('shows nothing of one person to the next in the same tab', () => {
    cy.makeProduct().then((product) => {
      cy.logInAs('shopper').then((first) => {
        cy.makeAddress(first);
        cy.makeOrder(first, [product]);
        cy.api(first, 'POST', '/api/carts/', { products: [{ product: product._id, count: 1 }] });
      });
      cy.visit('/users/orders/me');
      cy.contains(product.title);
      cy.findByLabelText('Cart, 1 item');
      cy.findByLabelText('My orders, 1 on the way');
      cy.findByLabelText('Account menu').click();
      press('Logout');
      press('Yes');
      press('Login');
      cy.contains('h1', 'Welcome Back!');
      cy.makeUser().then(({ email, password }) => fillIn({ Email: email, Password: password }));

      // While the second person's orders cannot load, only a cache could fill the page.
      cy.intercept({ pathname: /^\/api\/orders\// }, () => new Promise(() => undefined));
      press('Login');
      cy.findByLabelText('My orders, 0 on the way').click({ force: true });
      cy.contains('h1', /orders/i);
      cy.contains(product.title).should('not.exist');
      cy.findByLabelText('Cart, 0 items');
    });
  });
});
