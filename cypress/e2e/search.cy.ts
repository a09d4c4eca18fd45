import type { Product } from '@haat/shared-contracts/catalog/product';
import { handlePath, searchPath } from '@haat/shared-contracts/paths';
import { unique } from '../support/sample-data';
import { pressButton } from '../support/steps';

const cards = () => cy.get('ul[aria-label="Products"] > li');
const box = () => cy.findByRole('combobox', { name: 'Search all products' });
const option = (name: string | RegExp) => cy.findByRole('option', { name });

describe('search', () => {
  const brand = `Zari${unique()}`;
  let sherwani: Product;

  before(() => {
    cy.makeProduct({ title: 'Silk Sherwani', brand, price: 5000 });
    cy.makeProduct({ title: 'Velvet Sherwani', brand, price: 700 }).then((made) => (sherwani = made));
  });

  it('suggests a product on a phone, in a full-width row that opens it', () => {
    cy.viewport(390, 800);
    cy.visit('/cart/list');
    box().click();
    cy.focused().type(`${brand} velvet sherw`);
    cy.location('search').should('contain', 'sherw');
    option(/Velvet Sherwani.*₹700\.00/).should((row) => {
      expect(row.outerHeight()).to.be.at.least(44);
      expect(row.outerWidth()).to.be.at.least(360);
    });
    cy.checkScreen();
    option(/Velvet Sherwani.*₹700\.00/).click();
    cy.location('pathname').should('equal', handlePath(sherwani.handle));
  });

  it('completes a word by keyboard, counts that search, and offers it again', () => {
    const query = `${brand.toLowerCase()} sherwani`;
    cy.intercept('POST', '/api/search/searches').as('count');
    cy.visit('/cart/list');
    box().type(`${brand} sherw`);
    cy.location('search').should('contain', 'sherw');
    option(query);
    box().type('{downArrow}{enter}');
    cy.contains(`Showing 2 results with ${query}`);
    cy.wait('@count').its('request.body').should('deep.equal', { q: query });

    cy.visit('/cart/list');
    box().click();
    option(query);
    option('Clear recent searches').click();
    box().should('have.attr', 'aria-expanded', 'false');
  });

  it('turns a price in the words into a chip that removes it', () => {
    const path = searchPath(`${brand} under 800`);
    cy.request(path).its('body').should('contain', 'Remove Up to ₹800.00');
    cy.visit(path);
    cards().should('have.length', 1);
    pressButton('Remove Up to ₹800.00');
    cards().should('have.length', 2);
    box().should('have.value', brand);
  });

  it('shows the nearest goods, and says which word was dropped', () => {
    const path = searchPath(`${brand} purple velvet sherwani`);
    cy.request(path).its('body').should('contain', '<b>purple</b>');
    cy.visit(path);
    cy.contains('Showing the nearest results, without purple.');
    cards().should('have.length', 1).and('contain', 'Velvet Sherwani');
    cy.checkScreen();
  });
});
