/** Steps that the account and admin specs have in common. */

import { PICTURE } from './sample-data';

export const BROKEN_CALL = 'The test broke this call.';

/** By its accessible name, which an icon's button has too. */
export function pressButton(name: string | RegExp): void {
  cy.findByRole('button', { name }).click();
}

export function follow(name: string | RegExp): void {
  cy.get('main').findByRole('link', { name }).click();
}

export function expectValues(fields: Record<string, string>): void {
  for (const [label, text] of Object.entries(fields)) cy.findByLabelText(label).should('have.value', text);
}

/** The hint or the mistake under a field. */
export function noteUnder(label: string): Cypress.Chainable<JQuery> {
  return cy.findByLabelText(label).then((field) => cy.get(`[id="${field.attr('aria-describedby')}"]`));
}

export function expectDetails(facts: Record<string, string>): void {
  for (const [label, value] of Object.entries(facts)) {
    cy.contains('main dt', new RegExp(`^${label}$`))
      .next()
      .should('have.text', value);
  }
}

export function expectColumns(headers: string[]): void {
  cy.get('main th').should((cells) =>
    expect(cells.toArray().map((cell) => cell.textContent)).to.deep.equal(headers),
  );
}

/** 992 px is the narrowest screen on which a table is a table, and not cards. */
export function expectTableToFit(): void {
  for (const width of [992, 1280]) {
    cy.viewport(width, 800);
    cy.get('main table').should(($table) => {
      const table = $table.get(0);
      expect(table.ownerDocument.defaultView?.innerWidth, 'the viewport').to.equal(width);
      expect($table.css('display')).to.equal('table');
      expect(table.offsetWidth, `the table at ${width} px`).to.be.at.most(
        table.parentElement?.clientWidth ?? 0,
      );
    });
  }
}

export function answerDialog(title: string, button: string): void {
  cy.findByRole('dialog', { name: title }).findByRole('button', { name: button }).click();
  cy.get('[role=dialog]').should('not.exist');
}

/** Sees a toast, then hides it, so that it cannot be mistaken for the next one. */
export function dismissNotice(text: string, reason = ''): void {
  cy.notice(text).should('contain.text', reason);
  cy.hideNotices();
}

/** Breaks the next such call only, so that a test can go on to try again. */
export function failOnce(method: string, pathname: string | RegExp): void {
  cy.intercept({ method, pathname, times: 1 }, { statusCode: 500, body: { msg: BROKEN_CALL, data: null } });
}

export function chooseFile(
  fileName = 'picture.png',
  contents = Cypress.Buffer.from(PICTURE, 'base64'),
): void {
  // The input is hidden behind its button.
  cy.get('input[type=file]').selectFile({ contents, fileName }, { force: true });
}

/** The picture of `chooseFile` is 9 px wide. An image with a `srcset` scales that figure, so a plain one reads it. */
export function showChosenPicture($image: JQuery): void {
  const shown = $image[0] as HTMLImageElement;
  const plain = Object.assign(shown.ownerDocument.createElement('img'), { src: shown.currentSrc });
  expect(shown.naturalWidth).to.be.above(0);
  expect(plain.naturalWidth).to.equal(9);
}
