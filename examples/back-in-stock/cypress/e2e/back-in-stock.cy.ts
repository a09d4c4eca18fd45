it('a shopper asks for a sold-out product, and the merchant sees it', () => {
  cy.makeProduct({ quantity: 0 }).then(({ _id, title }) => {
    cy.logInAs('shopper');
    cy.visit(`/products/view/fashion/${_id}`);
    cy.findByRole('button', { name: 'Tell me when it is back in stock' }).click();
    cy.notice('We will let you know');
    cy.checkScreen();

    cy.logInAs('superAdmin');
    cy.visit('/back-in-stock/admin');
    cy.contains('tr', title).contains('td', /^1$/);
    cy.checkScreen();
  });
});
