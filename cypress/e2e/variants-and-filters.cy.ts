import type { Product } from '@haat/shared-contracts/catalog/product';
import { productPath, searchPath } from '@haat/shared-contracts/paths';
import { unique } from '../support/sample-data';
import { pressButton } from '../support/steps';

const cards = () => cy.get('ul[aria-label="Products"] > li');
const topSearch = () => cy.findByLabelText('Search all products');
const size = (Size: string, price: number, quantity: number) => ({
  options: { Size },
  price,
  mrp: 2000,
  quantity,
});

describe('variants and filters', () => {
  const brand = `Loom${unique()}`;
  let kurta: Product;

  before(() => {
    cy.makeShelf('Household').then((shelf) => cy.makeProduct({ title: 'Angrakha Hanger', brand }, shelf));
    cy.makeProduct({ title: 'Plain Dupatta', brand }).then(({ imageUrl }) =>
      cy
        .makeProduct({
          title: 'Angrakha Kurta',
          brand,
          price: undefined,
          quantity: undefined,
          images: [imageUrl, `${Cypress.config('baseUrl')}${imageUrl}`],
          variants: [size('S', 1000, 0), size('M', 1000, 3), size('L', 1200, 9)],
          details: {
            maker: 'Loom, Jaipur',
            origin: 'India',
            netQuantity: '1',
            sizeChart: 'Size|Chest\nM|40',
          },
        })
        .then((made) => (kurta = made)),
    );
  });

  it('searches every category from the top bar, keeping the focus and the letters, and forgives a typo', () => {
    cy.viewport(360, 800);
    cy.visit('/cart/list');
    topSearch().click();
    cy.focused().type(brand);
    cy.contains(`Showing 3 results with ${brand}`);
    cy.focused().type(' angrkha');
    cy.contains('[role="status"]', /Showing 2 results with .* angrakha instead of/);
    topSearch().should('have.value', `${brand} angrkha`).and('have.focus');
    cy.go('back');
    cy.location('pathname').should('equal', '/cart/list');
    topSearch().should('have.value', '');
  });

  it('filters a search by size, and adds that size from the card', () => {
    cy.visit(searchPath(brand));
    pressButton('Filters');
    cy.findByLabelText('M').check();
    pressButton('Apply Filters');
    cy.location('search').should('contain', 'option=Size%3AM');
    cy.get('[role="dialog"]').should('not.exist');
    cards().should('have.length', 1).and('contain', '₹1,000.00 + tax').and('contain', '47% off');
    cards().should('not.contain', 'From');
    cy.checkScreen();

    pressButton('Add To Cart');
    cy.findByRole('radio', { name: 'M' }).should('be.checked');
    cy.checkScreen();
    cy.findByRole('dialog').contains('button', 'Add To Cart').click();
    cy.notice('Item Added To Cart');
    cy.focused().should('have.text', 'Add To Cart');
    pressButton('Remove Size: M');
    cards().should('have.length', 3);
  });

  it('browses the pictures, and asks for a size on the product view', () => {
    cy.visit(productPath('Fashion', kurta._id));
    pressButton('Picture 2 of 2');
    cy.focused().should('have.attr', 'aria-current', 'true').type('{leftArrow}');
    cy.focused().should('have.attr', 'aria-label', 'Picture 1 of 2').and('have.attr', 'aria-current', 'true');
    cy.findByRole('list', { name: 'Related products' }).should('contain', 'Plain Dupatta');

    pressButton('Add To Cart');
    cy.contains('[role="alert"]', 'Please choose one');
    cy.checkScreen();
    cy.findByRole('radio', { name: 'S, sold out' }).check();
    cy.contains('button', 'Sold Out').should('be.disabled');
    cy.findByRole('radio', { name: 'L' }).check();
    cy.get('main').should('contain', '₹1,260.00 in all').and('contain', '37% off');
  });
});
