import type { Product } from '@haat/shared-contracts/catalog/product';
import { PATHS, productPath } from '@haat/shared-contracts/paths';

const emptyHeart = () => cy.get('button[aria-label="Add To Wishlist"]');
const fullHeart = () => cy.get('button[aria-label="Remove From Wishlist"]');

describe('the wishlist', () => {
  let product: Product;
  let listing: string;

  before(() => {
    cy.makeProduct().then((made) => {
      product = made;
      listing = `/products/fashion?q=${made._id}`;
    });
  });

  it('keeps a product from the listing until its heart is pressed again', () => {
    cy.intercept('PUT', '/api/wishlist/*').as('save');
    cy.intercept('DELETE', '/api/wishlist/*').as('remove');
    cy.logInAs('shopper');
    cy.visit(listing);
    emptyHeart().click();
    cy.wait('@save').then(({ response }) => cy.notice(response?.body.msg));
    fullHeart();

    cy.visit(PATHS.wishlist);
    cy.contains('li', product.title);
    cy.checkScreen();
    fullHeart().click();
    cy.wait('@remove').its('response.statusCode').should('equal', 200);
    cy.contains('li', `Removed ${product.title}`);
    cy.focused().should('have.text', 'Undo');
    cy.checkScreen();
    cy.reload();
    cy.contains('h2', 'Your Wishlist Is Empty');
  });

  it('asks a visitor to log in, brings them back and saves the product', () => {
    cy.intercept('PUT', '/api/wishlist/*').as('save');
    cy.makeUser().then((account) => {
      cy.visit(listing);
      emptyHeart().click();
      cy.notice('Please log in to use your wishlist.');
      cy.location('pathname').should('equal', PATHS.login);
      cy.get('input[name="email"]').type(account.email);
      cy.get('input[name="password"]').type(`${account.password}{enter}`);
      cy.wait('@save');
      cy.url().should('contain', listing);
      fullHeart();
      cy.api(account, 'GET', '/api/wishlist/ids').should('deep.equal', [product._id]);
    });
  });

  it('empties the heart again when saving fails', () => {
    cy.failCall('PUT', /^\/api\/wishlist\//);
    cy.logInAs('shopper');
    cy.visit(productPath('Fashion', product._id));
    emptyHeart().click();
    cy.notice('Wishlist Update is Failed!');
    emptyHeart();
  });

  it('offers Retry when it does not load', () => {
    cy.failCall('GET', '/api/wishlist');
    cy.logInAs('shopper');
    cy.visit(PATHS.wishlist);
    cy.notice('Getting Your Wishlist is Failed!');
    cy.contains('button', 'Retry');
  });
});
