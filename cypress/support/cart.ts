import type { Product } from '@haat/shared-contracts/catalog/product';
import type { Account } from './accounts';

/** Replaces the account's saved cart, as another device would. */
export function saveCart(account: Account, ...lines: [Product, number][]): void {
  const products = lines.map(([product, count]) => ({ product: product._id, count }));
  cy.api(account, 'POST', '/api/carts/', { products });
}

/** Asserts the saved cart's counts, by title. */
export function expectSavedCart(account: Account, counts: Record<string, number>): void {
  cy.api<{ products: { product: Product; count: number }[] }>(account, 'GET', '/api/carts/me').then(
    (cart) => {
      expect(Object.fromEntries(cart.products.map((line) => [line.product.title, line.count]))).to.eql(
        counts,
      );
    },
  );
}

export function editProduct(product: Product, fields: Partial<Product>): void {
  cy.owner().then((owner) => cy.api(owner, 'PUT', `/api/products/${product._id}`, fields));
}

/** Asserts the amounts that stand beside these labels. */
export function expectAmounts(amounts: Record<string, string>): void {
  for (const [label, amount] of Object.entries(amounts)) {
    cy.contains('dt', new RegExp(`^${label}$`))
      .next('dd')
      .should('have.text', amount);
  }
}
