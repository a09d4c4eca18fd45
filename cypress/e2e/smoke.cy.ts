/** Safe on a live shop: it needs no account, and fails if the page sends anything but a read. */

import type { Category, Product } from '@haat/shared-contracts/catalog/product';
import { listingPath, productPath } from '@haat/shared-contracts/paths';

describe('the shop is open', () => {
  beforeEach(() => {
    cy.intercept(
      { method: /POST|PUT|PATCH|DELETE/, pathname: /^\/api\/(?!releases\/reports)/ },
      (request) => {
        throw new Error(`The smoke test must not ${request.method} ${request.url}`);
      },
    );
  });

  it('is healthy, and serves the entry of every live bundle', () => {
    cy.request('/healthz').its('status').should('equal', 200);
    cy.api<Record<string, { entry: string }>>(null, 'GET', '/api/releases/live').then((live) => {
      expect(live).to.include.keys('shell', 'mfe-catalog', 'mfe-cart-checkout', 'mfe-account', 'mfe-admin');
      for (const { entry } of Object.values(live))
        cy.request(entry).its('headers.content-type').should('include', 'javascript');
    });
  });

  it('shows a listing, its newest product, the cart and the login form', () => {
    cy.api<Category[]>(null, 'GET', '/api/categories/').then(([{ _id, name }]) => {
      cy.visit(listingPath(name));
      cy.api<Product[]>(null, 'GET', `/api/products/categories/${_id}?limit=1`).then(([product]) => {
        if (!product) return void cy.contains('No Products');
        cy.get(`a[href="${productPath(name, product._id)}"]`)
          .first()
          .click();
        cy.contains('Product Details');
      });
    });
    cy.findByLabelText(/^Cart,/).click();
    cy.contains('yOuR cARt iS EmPtY');
    cy.get('header').contains('a', 'Login').click();
    cy.contains('h1', 'Welcome Back!');
  });
});
