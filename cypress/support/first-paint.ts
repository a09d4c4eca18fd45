/** A rendered page is replaced when React takes over, so a visit or a reload ends only after that. */

import { FIRST_PAINT_ATTRIBUTE } from '@haat/shared-contracts/page/first-paint';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Cypress is extended through its namespace.
  namespace Cypress {
    interface Chainable {
      /** From now on pages come as if the server had failed to render them, so the browser makes their first calls. */
      withoutFirstPaint(): Chainable<null>;
    }
  }
}

function takenOver(page: Window): Promise<Window> {
  const root = page.document.querySelector(`[${FIRST_PAINT_ATTRIBUTE}]`);
  return new Promise((resolve) => {
    if (root) new MutationObserver(() => resolve(page)).observe(root, { attributes: true });
    else resolve(page);
  });
}

type Load = (...args: unknown[]) => Promise<Window>;

// A page that does not exist has the status 404, and is still a page to test.
Cypress.Commands.overwrite('visit', ((visit: Load, url: string, options?: object) =>
  visit(url, { failOnStatusCode: false, ...options }).then(takenOver)) as never);
Cypress.Commands.overwrite('reload', ((reload: Load, ...args: unknown[]) =>
  reload(...args).then(takenOver)) as never);

Cypress.Commands.add('withoutFirstPaint', () =>
  cy.intercept({ method: 'GET', headers: { accept: /text\/html/ } }, (request) => {
    request.continue((reply) => {
      reply.body = String(reply.body)
        .replace(` ${FIRST_PAINT_ATTRIBUTE}>`, '>')
        .replace('"painted":', '"dropped":');
    });
  }),
);
