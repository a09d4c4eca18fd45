import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import type { Address, AddressFields } from '@haat/shared-contracts/addresses/address';
import type { Category, Product, SubCategory } from '@haat/shared-contracts/catalog/product';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { ProductInput } from '@haat/shared-contracts/catalog/product-inputs';
import { ADDRESS, newProduct, PICTURE, unique } from './sample-data';
import type { Account } from './accounts';

/** Where a product goes. */
export interface Placement {
  category: Category;
  subCategory: SubCategory;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Cypress is extended through its namespace.
  namespace Cypress {
    interface Chainable {
      /** A new, empty category. A shop cannot remove one, so make few. */
      makeCategory(): Chainable<Category>;
      /** A new sub-category, in Fashion unless another category is named. */
      makeShelf(categoryName?: string): Chainable<Placement>;
      /** A new product with a picture, at ₹799 with 10 in stock. Without a placement it goes in the spec's own sub-category. */
      makeProduct(fields?: Partial<ProductInput>, placement?: Placement): Chainable<Product>;
      makeAddress(account: Account, fields?: Partial<AddressFields>): Chainable<Address>;
      /** Orders `count` of each product. The account needs an address. */
      makeOrder(account: Account, products: Product[], count?: number): Chainable<Order>;
    }
  }
}

const description = 'Made by a test.';
let pictureUrl: string | undefined;
let ownPlacement: Placement | undefined;

function picture(): Cypress.Chainable<string> {
  if (pictureUrl) return cy.wrap(pictureUrl, { log: false });
  const body = new FormData();
  body.append('file', Cypress.Blob.base64StringToBlob(PICTURE, 'image/png'), 'picture.png');
  return cy
    .owner()
    .then(({ token }) =>
      cy.request({ method: 'POST', url: '/api/media', headers: { [TOKEN_HEADER]: token }, body }),
    )
    .then((reply) => (pictureUrl = JSON.parse(new TextDecoder().decode(reply.body)).data.url as string));
}

function categoryNamed(name: string): Cypress.Chainable<Category> {
  return cy
    .api<Category[]>(null, 'GET', '/api/categories/')
    .then((categories) => categories.find((category) => category.name === name) as Category);
}

Cypress.Commands.add('makeCategory', () =>
  cy
    .owner()
    .then((as) =>
      cy.api<Category>(as, 'POST', '/api/categories/', { name: `Aisle ${unique()}`, description }),
    ),
);

Cypress.Commands.add('makeShelf', (categoryName = 'Fashion') => {
  const name = `Shelf ${unique()}`;
  categoryNamed(categoryName).then(({ _id }) =>
    cy.owner().then((as) => cy.api(as, 'POST', `/api/categories/${_id}`, { name, description })),
  );
  return categoryNamed(categoryName).then((category) => ({
    category,
    subCategory: category.subCategories.find((each) => each.name === name) as SubCategory,
  }));
});

function placementOrOwn(placement = ownPlacement): Cypress.Chainable<Placement> {
  return placement
    ? cy.wrap(placement, { log: false })
    : cy.makeShelf().then((made) => (ownPlacement = made));
}

Cypress.Commands.add('makeProduct', (fields, placement) =>
  placementOrOwn(placement).then(({ category, subCategory }) =>
    picture().then((imageUrl) => {
      const product = { ...newProduct(), imageUrl, categoryId: category._id, subCategoryId: subCategory._id };
      return cy
        .owner()
        .then((as) => cy.api<Product>(as, 'POST', '/api/products/', { ...product, ...fields }));
    }),
  ),
);

Cypress.Commands.add('makeAddress', (account, fields) =>
  cy.api<Address>(account, 'POST', '/api/addresses/new', { ...ADDRESS, ...fields }),
);

Cypress.Commands.add('makeOrder', (account, products, count = 1) =>
  cy.api<Order>(account, 'POST', '/api/orders/place', {
    products: products.map(({ _id, price }) => ({ product: _id, count, price })),
    paymentType: 'COD',
  }),
);
