import { expectInConsole } from './clean-console';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Cypress is extended through its namespace.
  namespace Cypress {
    interface Chainable {
      /** Makes every file of that remote fail from now on, until `restoreRemote`. */
      failRemote(name: string): Chainable<void>;
      restoreRemote(name: string): Chainable<void>;
      /** Answers a call with a 500 whose reason is 'The test broke this call.' */
      failCall(method: string, pathname: string | RegExp): Chainable<null>;
    }
  }
}

const failing = new Set<string>();

beforeEach(() => failing.clear());

Cypress.Commands.add('failRemote', (name) => {
  failing.add(name);
  expectInConsole(new RegExp(name.replaceAll('-', '[-_]')));
  // A file in the browser's cache would never reach the intercept.
  cy.then(() => Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }));
  cy.intercept(`/bundles/${name}/**`, (request) => {
    if (failing.has(name)) request.reply({ statusCode: 503, body: '' });
  });
});

Cypress.Commands.add('restoreRemote', (name) => {
  failing.delete(name);
});

Cypress.Commands.add('failCall', (method, pathname) =>
  cy.intercept(
    { method, pathname },
    { statusCode: 500, body: { msg: 'The test broke this call.', data: null } },
  ),
);
