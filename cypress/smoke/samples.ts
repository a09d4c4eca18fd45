import type { Category, Product } from '@haat/shared-contracts/catalog/product';
import { categorySlug } from '@haat/shared-contracts/paths';
import type { PayloadShape } from '@haat/shared-contracts/releases/release-file';

/** By the name of a route's parameter or a slot's prop. */
export type Known = Record<string, string | undefined>;

export function readKnownValues(): Cypress.Chainable<Known> {
  return cy.api<Category[]>(null, 'GET', '/api/categories').then(([category]) =>
    cy.api<Product[]>(null, 'GET', '/api/products?limit=1').then(([product]) => ({
      categoryName: category && categorySlug(category.name),
      productId: product?._id,
      handle: product?.handle,
      variantId: product?.variants[0]?._id,
      title: product?.title,
    })),
  );
}

/** The shop's own value where it has one. A page must cope with any other, if only by saying that it is not found. */
export function sampleText(name: string, known: Known): string {
  return known[name] ?? (name.endsWith('Id') ? '0'.repeat(24) : 'sample');
}

export function sampleValue(
  { type, oneOf, items, fields = {} }: PayloadShape,
  name: string,
  known: Known,
): unknown {
  if (oneOf) return oneOf[0];
  if (type === 'number') return 1;
  if (type === 'boolean') return true;
  if (type === 'date') return new Date().toISOString();
  if (type === 'array' || type === 'tuple') return items ? [sampleValue(items, name, known)] : [];
  if (type !== 'object') return sampleText(name, known);
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, sampleValue(field, key, known)]),
  );
}
