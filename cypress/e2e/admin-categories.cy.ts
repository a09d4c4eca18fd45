import { unique } from '../support/sample-data';
import { fillIn } from '../support/forms';
import {
  answerDialog,
  BROKEN_CALL,
  dismissNotice,
  expectValues,
  follow,
  noteUnder,
  pressButton,
} from '../support/steps';

const available = () => cy.findByRole('region', { name: 'Available Sub Categories' });
const chosenCategory = () => cy.findByLabelText('Category').find('option:selected');

describe('adding categories', () => {
  beforeEach(() => cy.logInAs('admin'));

  it('adds a sub-category to the chosen category, and refuses a blank or repeated one', () => {
    const typed = { Name: `Lamps ${unique()}`, Description: 'दीये और लालटेन' };
    cy.visit('/categories/add');
    chosenCategory().should('have.text', 'Fashion');
    cy.findByLabelText('Category').select('');
    pressButton('Add Sub Category');
    noteUnder('Category').should('have.text', 'Category is required');
    noteUnder('Name').should('have.text', 'Name is required');
    noteUnder('Description').should('have.text', 'Description is required');
    cy.checkScreen();

    cy.findByLabelText('Category').select('Household');
    fillIn(typed);
    pressButton('Add Sub Category');
    cy.notice('The sub-category has been added');
    available().should('contain.text', typed.Name).and('contain.text', typed.Description);
    expectValues({ Name: '', Description: '' });

    fillIn(typed);
    pressButton('Add Sub Category');
    cy.notice(`This category already has a sub-category named ${typed.Name}`);
    expectValues(typed);
    cy.findByLabelText('Category').select('Electronics');
    available().should('contain.text', 'Electronics has').and('not.contain.text', typed.Name);
  });

  it('adds a category with a listing of its own, but not one named like a page', () => {
    const tag = unique();
    cy.visit('/categories/add');
    fillIn({ 'Category Name': 'Admin' });
    pressButton('Add Category');
    dismissNotice('Name cannot be Admin');

    fillIn({ 'Category Name': `Toys & ${tag}` });
    pressButton('Add Category');
    cy.notice('The category has been added');
    chosenCategory().should('have.text', `Toys & ${tag}`);
    available().should('contain.text', 'has none yet');
    cy.visit(`/products/toys-${tag}`);
    cy.findByRole('heading', { level: 1, name: `Toys & ${tag}` });
  });

  it('is where the product form points for a category with no sub-category', () => {
    cy.makeCategory().then(({ name }) => {
      cy.visit('/products/upload');
      cy.findByLabelText('Category').select(name);
      cy.contains('main [role=status]', `${name} has no sub-category yet`);
      cy.checkScreen();
      fillIn({ Brand: 'Typed' });
      cy.get('main').findByRole('link', { name: 'Add Categories' }).should('have.attr', 'target', '_blank');
      fillIn({ Brand: '' });
      follow('Add Categories');
      available();
      chosenCategory().should('have.text', name);
    });
  });

  it('says when the categories do not load', () => {
    cy.failCall('GET', '/api/categories');
    cy.visit('/categories/add');
    cy.notice('Getting All Categories Failed!');
    cy.get('main').should('contain.text', BROKEN_CALL).findByRole('button', { name: 'Retry' });
  });
});

it('lets a super admin rename a sub-category, set its tax, and remove what is empty', () => {
  cy.logInAs('superAdmin');
  cy.makeCategory().then(({ _id, name }) =>
    cy.makeShelf(name).then(({ subCategory }) => {
      cy.visit(`/categories/add?category=${_id}`);
      pressButton(`Edit ${subCategory.name}`);
      fillIn({ 'New Name': 'Kurtas', HSN: '6211', 'Tax Rate (%)': '5', 'Higher Rate Above (₹)': '2500' });
      pressButton('Save');
      noteUnder('Higher Rate (%)').should('contain.text', 'A higher rate needs');
      cy.checkScreen();
      fillIn({ 'Higher Rate (%)': '18' });
      pressButton('Save');
      available().should('contain.text', 'HSN 6211 · Tax 5%, and 18% above ₹2,500.00');
      pressButton('Remove Kurtas');
      answerDialog('Remove Kurtas?', 'Remove');
      available().should('contain.text', 'has none yet');
      pressButton(`Remove ${name}`);
      answerDialog(`Remove ${name}?`, 'Remove');
      cy.findByLabelText('Category').should('not.contain.text', name);
    }),
  );
});
