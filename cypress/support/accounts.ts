import type { StaffRole } from '@haat/shared-contracts/api/access';
import { TOKEN_HEADER, TOKEN_STORAGE_KEY } from '@haat/shared-contracts/api/protocol';
import type { User } from '@haat/shared-contracts/users/user';
import { newPerson } from './sample-data';

export type Role = 'shopper' | 'admin' | 'superAdmin' | StaffRole;

export interface Account {
  user: User;
  token: string;
  email: string;
  password: string;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Cypress is extended through its namespace.
  namespace Cypress {
    interface Chainable {
      /** Calls the API as that account, or as a visitor, and yields the reply's `data`. */
      api<Data = unknown>(as: Account | null, method: string, url: string, body?: object): Chainable<Data>;
      /** The super admin whose credentials the run was given. Use it for set-up, and never change it. */
      owner(): Chainable<Account>;
      /** Registers a new person, with no address. */
      makeUser(role?: Role): Chainable<Account>;
      /** Logs in through the API. It takes effect at the next `cy.visit`. */
      logIn(account: Pick<Account, 'email' | 'password'>): Chainable<Account>;
      /** `makeUser`, then `logIn`. */
      logInAs(role: Role): Chainable<Account>;
    }
  }
}

function openSession({ email, password }: Pick<Account, 'email' | 'password'>): Cypress.Chainable<Account> {
  return cy
    .request({ method: 'POST', url: '/api/users/login', body: { email, password }, log: false })
    .then(({ body }) => ({ user: body.data, token: body.token, email, password }));
}

Cypress.Commands.add('api', (as, method, url, body) => {
  const headers = as ? { [TOKEN_HEADER]: as.token } : {};
  return cy
    .request({ method, url, body, headers })
    .then((reply) => cy.wrap<unknown>(reply.body.data, { log: false }));
});

let owner: Account | undefined;

Cypress.Commands.add('owner', () => {
  if (owner) return cy.wrap(owner, { log: false });
  const [email, password] = [Cypress.env('ADMIN_EMAIL'), Cypress.env('ADMIN_PASSWORD')];
  if (!email || !password)
    throw new Error("Set CYPRESS_ADMIN_EMAIL and CYPRESS_ADMIN_PASSWORD to a super admin's.");
  return openSession({ email, password }).then((account) => (owner = account));
});

/** Admins made by a spec have a known password, so none may outlive it on a staging shop. */
const admins: string[] = [];

after(() => {
  for (const id of admins.splice(0)) {
    cy.owner().then(({ token }) =>
      cy.request({
        method: 'DELETE',
        url: `/api/users/${id}`,
        headers: { [TOKEN_HEADER]: token },
        failOnStatusCode: false,
      }),
    );
  }
});

Cypress.Commands.add('makeUser', (role = 'shopper') => {
  const person = newPerson();
  cy.api(null, 'POST', '/api/users/register', person);
  return openSession(person).then((account) => {
    if (role === 'shopper') return cy.wrap(account, { log: false });
    admins.push(account.user._id);
    const roles =
      role === 'admin' || role === 'superAdmin'
        ? { isAdmin: true, isSuperAdmin: role === 'superAdmin' }
        : { staffRole: role };
    return cy
      .owner()
      .then((as) => cy.api<User>(as, 'PUT', `/api/users/${account.user._id}`, roles))
      .then((user) => ({ ...account, user }));
  });
});

function keepToken(account: Account): Account {
  window.sessionStorage.setItem(TOKEN_STORAGE_KEY, account.token);
  return account;
}

Cypress.Commands.add('logIn', (account) => openSession(account).then(keepToken));

Cypress.Commands.add('logInAs', (role) => cy.makeUser(role).then(keepToken));
