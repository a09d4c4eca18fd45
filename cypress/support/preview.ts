/** With `CYPRESS_PREVIEW` set to a preview link, every test runs inside that preview. */

import { PREVIEW_STORAGE_KEY } from '@haat/shared-contracts/page/page-data';

const link: string | undefined = Cypress.env('PREVIEW');

if (link) {
  let previewId = '';

  // The shell drops a login that was made outside the preview. Those that a test makes are meant for it.
  Cypress.on('window:before:load', (page) => page.sessionStorage.setItem(PREVIEW_STORAGE_KEY, previewId));

  beforeEach(() => {
    // What the confirming click sends. An expired link gets 403, which fails the test.
    cy.request({ method: 'POST', url: link, headers: { origin: new URL(link).origin } }).then(({ body }) => {
      previewId = /"previewId":"(\w+)"/.exec(body)?.[1] ?? '';
      expect(previewId, 'the id of the preview').not.to.equal('');
    });
  });
}
