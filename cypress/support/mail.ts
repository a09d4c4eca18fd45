export interface Mail {
  subject: string;
  text: string;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Cypress is extended through its namespace.
  namespace Cypress {
    interface Chainable {
      /** Waits for the newest mail to that address whose subject has that text. Another shop needs `CYPRESS_MAIL_DIR`. */
      mailTo(email: string, subject: string): Chainable<Mail>;
    }
  }
}

Cypress.Commands.add('mailTo', (email, subject) => cy.task<Mail>('mailTo', { email, subject }));
