import type { Product } from '@haat/shared-contracts/catalog/product';
import { unique } from '../support/sample-data';
import { expectPath, fillIn } from '../support/forms';
import {
  answerDialog,
  BROKEN_CALL,
  chooseFile,
  dismissNotice,
  expectColumns,
  expectTableToFit,
  expectValues,
  failOnce,
  follow,
  noteUnder,
  pressButton,
} from '../support/steps';

/** 400 by 200 pixels, with EXIF orientation 6 and a GPS tag. */
const TURNED_PHOTO = 'cypress/pictures/turned-phone-photo.jpg';
/** The box with which a HEIC file begins. */
const HEIC = Cypress.Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');

const REQUIRED = {
  Category: 'Category is required',
  'Sub Category': 'Sub Category is required',
  'Product Title': 'Product Name is required',
  Brand: 'Brand is required',
  Description: 'Description is required',
  Price: 'Price is required',
  Quantity: 'Quantity is required',
};

const preview = () => cy.findByAltText('Product preview');
const stored = (product: Product) => cy.api<Product>(null, 'GET', `/api/products/${product._id}`);

function expectPreviewSize(box: JQuery): void {
  expect([box.outerWidth(), box.outerHeight()]).to.deep.equal([225, 250]);
}

describe('uploading a product', () => {
  beforeEach(() => cy.logInAs('admin'));

  it('starts on Fashion, and explains each mistake under its field', () => {
    cy.visit('/products/upload');
    cy.findByLabelText('Category').find('option:selected').should('have.text', 'Fashion');
    cy.findByText('No Image Selected').should(expectPreviewSize);
    cy.findByLabelText('Category').select('');
    pressButton('Upload Product');
    for (const [label, message] of Object.entries(REQUIRED)) noteUnder(label).should('have.text', message);
    cy.findByText('Image URL is required');
    cy.checkScreen();

    fillIn({ Price: '0', Quantity: '1.5' });
    noteUnder('Price').should('have.text', 'Price must be above 0');
    noteUnder('Quantity').should('have.text', 'Quantity must be a whole number');
    fillIn({ Price: '9.999' });
    noteUnder('Price').should('have.text', 'Price can have at most two decimals');
  });

  it('refuses a text file and a HEIC with advice, and previews a turned phone photo upright', () => {
    cy.visit('/products/upload');
    chooseFile('notes.png', Cypress.Buffer.from('Not a picture'));
    dismissNotice('Unable to upload Image', 'must be a JPEG, PNG');
    chooseFile('photo.heic', HEIC);
    dismissNotice('Unable to upload Image', 'Save it as a JPEG');
    cy.findByText('No Image Selected');

    cy.readFile(TURNED_PHOTO, null).then((contents) => chooseFile('photo.jpg', contents));
    preview()
      // A browser scales these by the width that it asked for, so only their ratio is the picture's.
      .should(($image) => expect($image.prop('naturalHeight') / $image.prop('naturalWidth')).to.equal(2))
      .and(expectPreviewSize);
  });

  it("resets the sub-category with the category, survives a failed save, and ends on the product's listing", () => {
    const typed = {
      'Product Title': `Radio ${unique()}`,
      Brand: 'Testware',
      Description: 'வானொலி',
      Price: '1299.50',
      Quantity: '4',
    };
    cy.makeShelf().then(({ subCategory: inFashion }) => {
      cy.makeShelf('Electronics').then(({ subCategory }) => {
        cy.visit('/products/upload');
        cy.findByLabelText('Sub Category').select(inFashion.name);
        cy.findByLabelText('Category').select('Electronics');
        cy.findByLabelText('Sub Category')
          .should('have.value', '')
          .and('not.contain.text', inFashion.name)
          .select(subCategory.name);
      });
    });
    fillIn(typed);
    chooseFile();
    preview();
    failOnce('POST', '/api/products');
    pressButton('Upload Product');
    cy.notice('Product Creation is Failed!').should('contain.text', BROKEN_CALL);
    expectValues(typed);

    pressButton('Upload Product');
    cy.notice('The product has been added');
    expectPath('/products/electronics');
    cy.get('main').should('contain.text', typed['Product Title']).and('contain.text', '₹1,299.50');
  });
});

describe('managing products', () => {
  let product: Product;
  let tag: string;

  function sellThree(): void {
    cy.makeUser().then((buyer) => {
      cy.makeAddress(buyer);
      cy.makeOrder(buyer, [product], 3);
    });
  }

  function openEditForm(): void {
    cy.visit(`/products/edit/${product._id}`);
    expectValues({ Quantity: '10', Price: '799', 'Sub Category': product.subCategoryObj._id });
    cy.intercept('PUT', `/api/products/${product._id}`).as('update');
  }

  beforeEach(() => {
    tag = unique();
    cy.makeProduct({ title: `Kettle ${tag}` }).then((made) => (product = made));
    cy.logInAs('superAdmin');
  });

  it('sends only what changed, so a new title leaves the sales made meanwhile alone', () => {
    openEditForm();
    sellThree();
    fillIn({ 'Product Title': `Teapot ${tag}` });
    pressButton('Update Product');
    cy.wait('@update')
      .its('request.body')
      .should('deep.equal', { title: `Teapot ${tag}`, basedOn: { title: product.title } });
    cy.notice('The product has been updated');
    expectPath('/products/fashion');
    stored(product).should('include', { title: `Teapot ${tag}`, quantity: 7 });
  });

  it('keeps what was typed when a sale overtakes a stock edit, and saves it on a second press', () => {
    const typed = { Brand: 'Newbrand', Quantity: '25' };
    openEditForm();
    sellThree();
    fillIn(typed);
    pressButton('Update Product');
    cy.wait('@update')
      .its('request.body')
      .should('include', { brand: 'Newbrand', quantity: 25, expectedQuantity: 10 });
    cy.notice('Product Update is Failed!');
    cy.contains('main [role=alert]', 'The stock went from 10 to 7');
    expectValues(typed);
    stored(product).should('include', { brand: product.brand, quantity: 7 });
    cy.checkScreen();

    pressButton('Update Product');
    expectPath('/products/fashion');
    stored(product).should('include', { brand: 'Newbrand', quantity: 25 });
  });

  it('lists products in a table that fits, and leads to the edit form and back', () => {
    cy.makeProduct({
      title: `${tag} ${'W'.repeat(291)}`,
      brand: 'W'.repeat(100),
      price: 1_00_00_000,
      quantity: 0,
    });
    failOnce('GET', '/api/manage/products');
    cy.visit('/products/admin');
    cy.notice('Getting All Products is Failed!');
    pressButton('Retry');
    cy.findByText(/^Total Products : \d/);
    expectColumns(['S.NO', 'Product ID', 'Product', 'Brand', 'Price', 'Quantity', 'Actions']);
    fillIn({ 'Search Products': tag });
    cy.findByText('Matching Products : 2');
    cy.contains('tr', product.title)
      .should('contain.text', product._id.slice(-5).toUpperCase())
      .and('contain.text', '₹799.00');
    expectTableToFit();
    cy.checkScreen();

    failOnce('GET', `/api/manage/products/${product._id}`);
    pressButton(`Edit ${product.title}`);
    cy.notice('Getting Product is Failed!');
    pressButton('Retry');
    expectValues({ 'Product Title': product.title });
    cy.go('back');
    expectValues({ 'Search Products': tag });
    pressButton(`Edit ${product.title}`);
    follow('Cancel');
    expectPath('/products/admin');
  });

  it('deletes a product once that is confirmed', () => {
    cy.visit(`/products/admin?q=${tag}`);
    failOnce('DELETE', `/api/products/${product._id}`);
    pressButton(`Delete ${product.title}`);
    cy.findByRole('dialog').should('contain.text', 'Are you sure you want to delete the Product');
    answerDialog('Product Delete?', 'Delete');
    cy.notice('Product Delete is Failed!');

    pressButton(`Delete ${product.title}`);
    answerDialog('Product Delete?', 'Delete');
    cy.notice('The product has been deleted');
    cy.findByRole('heading', { name: 'No Products Found' });
    cy.visit(`/products/edit/${product._id}`);
    cy.findByRole('heading', { name: 'Product Not Found' });
  });
});
