import type { Product } from '@haat/shared-contracts/catalog/product';
import { PATHS, productPath } from '@haat/shared-contracts/paths';
import type { Account } from '../support/accounts';
import { editProduct, expectAmounts, expectSavedCart, saveCart } from '../support/cart';

const press = (name: string) => cy.findByRole('button', { name }).click();
const countOf = (product: Product) => cy.findByLabelText(`Quantity of ${product.title}`);
const openCart = (name: string) => cy.findByRole('link', { name }).click();

function addToCart(product: Product) {
  cy.visit(productPath('Fashion', product._id));
  press('Add To Cart');
  cy.notice('Item Added To Cart');
}

function logInByForm({ email, password }: Account) {
  cy.visit(PATHS.login);
  cy.get('body').type('{esc}');
  cy.findByLabelText('Email').type(email, { delay: 0 });
  cy.findByLabelText('Password').type(password, { delay: 0 });
  press('Login');
  cy.location('pathname').should('equal', '/products/fashion');
}

function logOut() {
  press('Account menu');
  press('Logout');
  press('Yes');
  cy.location('pathname').should('equal', '/');
}

describe('the cart', () => {
  it('lets a guest add once, count between one and the stock, reload and remove', () => {
    cy.makeProduct({ price: 499.9, quantity: 2 }).then((product) => {
      addToCart(product);
      press('Add To Cart');
      cy.notice('Item Already Exists');
      openCart('Cart, 1 item');
      cy.findAllByRole('columnheader').should((headers) => {
        const texts = [...headers].map((header) => header.textContent);
        expect(texts).to.eql(['S.NO', 'Image', 'Title', 'Price', 'Quantity', 'Total', 'Actions']);
      });
      press(`Decrease quantity of ${product.title}`);
      expectAmounts({
        Total: '₹499.90',
        Tax: '₹25.00',
        'Delivery Charges': '₹40.00 Free',
        'Grand Total': '₹524.90',
      });

      press(`Increase quantity of ${product.title}`);
      press(`Increase quantity of ${product.title}`).should('have.attr', 'aria-disabled', 'true');
      editProduct(product, { price: 600 });
      cy.reload();
      countOf(product).should('have.text', '2');
      expectAmounts({ Total: '₹1,200.00' });

      press(`Remove ${product.title}`);
      cy.notice('Item Removed From the Cart!').should('have.class', 'Toastify__toast--info');
      cy.findByRole('heading', { name: 'yOuR cARt iS EmPtY' });
      cy.findByRole('link', { name: 'Cart, 0 items' });
      cy.findByRole('button', { name: `Undo removing ${product.title}` });
    });
  });

  it('flags deleted, sold-out and short lines, and saves what the shopper does about them', () => {
    const products: Product[] = [];
    for (const title of ['साड़ी', 'சேலை', 'Long'.repeat(75)])
      cy.makeProduct({ title }).then((made) => products.push(made));
    cy.logInAs('shopper').then((shopper) => {
      const [deleted, soldOut, short] = products as [Product, Product, Product];
      saveCart(shopper, [deleted, 1], [soldOut, 1], [short, 5]);
      cy.owner().then((owner) => cy.api(owner, 'DELETE', `/api/products/${deleted._id}`));
      editProduct(soldOut, { quantity: 0 });
      editProduct(short, { quantity: 2 });

      cy.visit(PATHS.cart);
      cy.contains('tr', deleted.title).should('contain', 'No longer available');
      cy.contains('tr', soldOut.title).should('contain', 'Sold out');
      cy.contains('tr', short.title).should('contain', 'Only 2 left');
      cy.findByRole('button', { name: 'Checkout' }).should('be.disabled');
      cy.checkScreen();

      cy.intercept('POST', '/api/carts', (request) => {
        if (request.body.products.length === 1) request.alias = 'lastSave';
      });
      press(`Decrease quantity of ${short.title}`);
      press(`Remove ${deleted.title}`);
      press(`Remove ${soldOut.title}`);
      cy.findByRole('link', { name: 'Checkout' });
      cy.wait('@lastSave');
      expectSavedCart(shopper, { [short.title]: 2 });
    });
  });

  it('merges the same way at each login, and shows nothing to the next person', () => {
    cy.makeProduct().as('a');
    cy.makeProduct().as('b');
    cy.makeUser().as('next');
    cy.makeUser().then(function (shopper) {
      const { a, b, next } = this;
      saveCart(shopper, [a, 10]);
      cy.intercept('POST', '/api/carts').as('save');
      addToCart(a);
      addToCart(b);
      for (const round of [1, 2]) {
        logInByForm(shopper);
        openCart('Cart, 2 items');
        countOf(a).should('have.text', '10');
        countOf(b).should('have.text', '1');
        if (round === 1) cy.wait('@save');
        logOut();
        expectSavedCart(shopper, { [a.title]: 10, [b.title]: 1 });
      }
      cy.window()
        .its('localStorage')
        .should((storage) => expect(JSON.stringify(storage)).not.to.contain(a.title));
      logInByForm(next);
      openCart('Cart, 0 items');
      cy.findByRole('heading', { name: 'yOuR cARt iS EmPtY' });
    });
  });

  it('does not call a cart empty when it could not be fetched', () => {
    cy.logInAs('shopper');
    cy.failCall('GET', '/api/carts/me');
    cy.visit(PATHS.cart);
    cy.notice('Getting Cart Information is Failed!');
    cy.findByRole('button', { name: 'Retry' });
  });
});
