import type { Product } from '@haat/shared-contracts/catalog/product';
import { PATHS } from '@haat/shared-contracts/paths';
import { unique } from '../support/sample-data';
import { fillIn, press } from '../support/forms';
import { expectDetails, follow, pressButton } from '../support/steps';

/** A worker process starts for each check. */
const WORKER = { timeout: 20_000 };

function chooseSheet(lines: string[], action: 'select' | 'drag-drop' = 'select'): void {
  const contents = Cypress.Buffer.from(lines.join('\n'));
  cy.findByLabelText('Spreadsheet').selectFile({ contents, fileName: 'goods.csv' }, { action });
}

describe('importing', () => {
  beforeEach(() => {
    cy.logInAs('superAdmin');
    cy.visit(PATHS.importProducts);
  });

  it('names mistakes, takes matched columns and defaults, and survives a reload', () => {
    const title = `Jute Bag ${unique()}`;
    cy.contains('up to 2,00,000 rows and 100 MB');
    cy.checkScreen();
    chooseSheet(['Title,Price,Category', `${title},on request,Fashion`], 'drag-drop');
    cy.findByRole('table', { name: 'Problems', ...WORKER })
      .should('contain', 'Price')
      .and('contain', 'on request');
    cy.contains('button', /^Import/).should('not.exist');

    follow('Choose Another File');
    chooseSheet(['Title,Asking', `${title},250`]);
    cy.findByRole('table', { name: 'Problems', ...WORKER }).should('contain', 'No category is given');
    cy.checkScreen();
    cy.findByLabelText('Default Category').select('Household');
    fillIn({ 'Default Stock': '6' });
    cy.findByLabelText('Price').select('Asking');
    press('Update Preview');
    cy.findByRole('table', { name: 'Products to add', ...WORKER }).should('contain', '₹250.00, 6 in stock');

    follow('Choose Another File');
    chooseSheet(['Title,Asking', `${title},260`]);
    cy.findByRole('table', { name: 'Products to add', ...WORKER })
      .should('contain', '₹260.00, 6 in stock')
      .and('contain', '₹273.00');

    cy.reload();
    expectDetails({ 'To add': '1', 'To change': '0' });
    cy.checkScreen();
    cy.findByLabelText('Overwrite Stock').check();
    cy.findByRole('button', { name: 'Import 1 Product' }).should('be.disabled');
  });

  it('imports a sheet; a shopper finds a product with a typo, filters by size and buys it; only that size falls', () => {
    const brand = `Loom${unique()}`;
    const row = (title: string, size: string) => `${title},${brand},Fashion,Kurtas,900,5,${size}`;
    chooseSheet([
      'Title,Brand,Category,Sub-category,Price,Stock,Size',
      ...['S', 'M', 'L'].map((size) => row('Chikankari Kurta', size)),
      row('Chikankari Tunic', 'S'),
    ]);
    cy.findByRole('button', { name: 'Import 2 Products', ...WORKER }).click();
    cy.contains('[role=status]', '2 products added', WORKER);
    cy.checkScreen();

    cy.logInAs('shopper').then((shopper) => cy.makeAddress(shopper));
    cy.visit('/products/household');
    cy.findByLabelText('Search all products').click();
    cy.focused().type(`${brand} chikankri{enter}`);
    cy.contains('[role=status]', /2 results with .*chikankari instead of .*chikankri/);
    pressButton('Filters');
    cy.findByLabelText('M').check();
    pressButton('Apply Filters');
    cy.get('[role=dialog]').should('not.exist');
    cy.get('ul[aria-label=Products] > li').should('have.length', 1).contains('a', 'Chikankari Kurta').click();
    cy.contains('h1', 'Chikankari Kurta');
    cy.findByRole('radio', { name: 'M' }).check();
    press('Add To Cart');
    cy.findByLabelText('Cart, 1 item').click();
    cy.get('main')
      .contains('a, button', /Checkout/)
      .click();
    press('Place Order');
    cy.contains('h1', 'Order Placed Successfully!');

    cy.api<Product[]>(null, 'GET', `/api/products?q=${brand}`).then((products) => {
      const stocks = products.map(({ title, variants }) => [title, variants.map(({ quantity }) => quantity)]);
      expect(Object.fromEntries(stocks)).to.eql({ 'Chikankari Kurta': [5, 4, 5], 'Chikankari Tunic': [5] });
    });
  });
});
