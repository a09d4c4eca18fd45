import type { Product } from '@haat/shared-contracts/catalog/product';
import { unique } from '../support/sample-data';
import { expectPath, fillIn } from '../support/forms';
import { answerDialog, pressButton } from '../support/steps';

const variant = (name: string) => cy.findByRole('group', { name });

describe('variants, drafts and the archive', () => {
  beforeEach(() => cy.logInAs('superAdmin'));

  it('gives a product sizes, colours and a second picture, and finds it among the drafts', () => {
    cy.makeProduct({ title: `Kurta ${unique()}` }).then(({ _id, title, imageUrl }) => {
      cy.visit(`/products/edit/${_id}`);
      cy.findByRole('group', { name: 'Product pictures' }).selectFile(
        'cypress/pictures/turned-phone-photo.jpg',
        { action: 'drag-drop' },
      );
      pressButton('Move picture 2 up');
      pressButton('Add Option');
      fillIn({ 'Option 1 Name': 'Size' });
      cy.findByLabelText('Option 1 Values').type('S, M{enter}');
      pressButton('Add Option');
      fillIn({ 'Option 2 Name': 'Colour' });
      cy.findByLabelText('Option 2 Values').type('Red, Blue{enter}');
      fillIn({ 'MRP for all': '999', 'Stock for all': '8' });
      pressButton('Fill All');
      pressButton('Leave out S / Blue');
      variant('M / Blue').within(() => fillIn({ Price: '990', Stock: '2' }));
      pressButton('Update Product');
      variant('M / Blue').should('contain.text', '₹1,039.50, is above the MRP of ₹999.00');
      // Otherwise a field that is half under the top bar counts as too small.
      cy.scrollTo('top');
      cy.checkScreen();

      variant('M / Blue').within(() => fillIn({ Price: '899' }));
      cy.findByLabelText(/Keep as a draft/).check();
      pressButton('Update Product');
      expectPath('/products/admin');
      cy.findByLabelText('Stock').select('low');
      cy.contains('tr', title).should('contain.text', 'Draft').and('contain.text', '1 of 3 low');
      cy.owner()
        .then((as) => cy.api<Product>(as, 'GET', `/api/manage/products/${_id}`))
        .should(({ images, variants }) => {
          expect(images[1]).to.equal(imageUrl);
          expect(variants.map(({ price, quantity }) => [price, quantity])).to.deep.equal([
            [799, 8],
            [799, 8],
            [899, 2],
          ]);
        });

      pressButton(`Stock history of ${title}`);
      cy.contains('tr', 'M / Blue').should('contain.text', '+2');
      cy.contains('tr', 'Edited').should('contain.text', '-10');
      cy.checkScreen();
    });
  });

  it('archives several products at once, and restores one', () => {
    const tag = unique();
    for (const name of ['Cup', 'Jug']) cy.makeProduct({ title: `${name} ${tag}` });
    cy.visit(`/products/admin?q=${tag}`);
    cy.findByLabelText('Select all shown').check();
    cy.checkScreen();
    pressButton('Archive 2 selected');
    answerDialog('Archive 2 products?', 'Archive');
    cy.findByRole('heading', { name: 'No Products Found' });
    cy.findByLabelText('Show').select('Archived');
    pressButton(`Restore Jug ${tag}`);
    cy.findByText('Matching Products : 1');
    cy.api<Product[]>(null, 'GET', `/api/products?q=${tag}`).should('have.length', 1);
  });
});
