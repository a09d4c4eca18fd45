it('shows a product under the name that a super admin gave it', () => {
  cy.makeProduct().then(({ title }) => {
    cy.logInAs('superAdmin');
    cy.visit('/sample/admin');
    cy.findByLabelText('Product').select(title);
    cy.findByLabelText('New Title').type(`New ${title}`);
    cy.findByRole('button', { name: 'Rename' }).click();
    cy.notice('The product is renamed');
    cy.checkScreen();

    cy.visit('/sample');
    cy.findByRole('link', { name: `New ${title}` });
    cy.checkScreen();
  });
});
