/** Types into fields, found by their labels. An empty value clears the field. */
export function fillIn(values: Record<string, string>): void {
  for (const [label, value] of Object.entries(values)) {
    cy.findByLabelText(label).clear();
    if (value) cy.findByLabelText(label).type(value, { delay: 0, parseSpecialCharSequences: false });
  }
}

export function press(name: string): void {
  cy.contains('button, a.btn', new RegExp(`^\\s*${name}\\s*$`)).click();
}

export function expectPath(path: string): void {
  cy.location('pathname').should('equal', path);
}

/** Opens a page on which the splash would play, and skips it as a person would. */
export function visitPastSplash(path: string): void {
  cy.visit(path);
  // The splash ends by itself, so it may be gone before anything could be aimed at it.
  cy.get('main#main');
  cy.get('body').trigger('keydown', { key: 'Escape', force: true });
  cy.contains('designed by').should('not.exist');
}
