import type { Order } from '@haat/shared-contracts/orders/order';
import { expectPath, fillIn, press, visitPastSplash } from '../support/forms';
import { answerDialog, follow, pressButton } from '../support/steps';

const SHOPIFY_FILE = [
  'Handle,Title,Body (HTML),Vendor,Type,Tags,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Inventory Qty',
  'pochampally-ikat,Ikat Stole,<p>Hand woven.</p><ul><li>Two metres</li></ul>,Loom,Stoles,Fabric:Cotton,Colour,Red,IK-RED,900,5',
  'pochampally-ikat,,,,,,,Blue,IK-BLUE,900,5',
].join('\n');

const step = (name: string) => cy.findByRole('navigation', { name: 'Steps' }).contains('a', name).click();
const shownPicture = () => cy.get('main figure img').first();

function setUpShop(): void {
  cy.owner().then((owner) => cy.logIn(owner));
  cy.visit('/products/fashion');
  follow('Open the Guide');
  cy.contains('9 of 9 left');
  fillIn({ 'Legal Name': 'Loom Traders' });
  pressButton('Save Seller Details');
  // A seller without a GSTIN has no tax to set.
  cy.contains('7 of 8 left');
  step('Look');
  fillIn({ 'Brand Colour': '#7a1f3d' });
  pressButton('Save Look');
  cy.contains('6 of 8 left');
  step('Goods');
  follow('Import Products');
  cy.findByLabelText(/Zip of Photos/).selectFile('cypress/pictures/stoles.zip');
  cy.contains('2 photos kept for a spreadsheet');
  cy.findByRole('list', { name: 'Left out' })
    .children()
    .should('have.length', 1)
    .and('contain.text', 'notes.txt');
  cy.checkScreen();
  cy.findByLabelText('Spreadsheet').selectFile({
    contents: Cypress.Buffer.from(SHOPIFY_FILE),
    fileName: 'products_export.csv',
  });
  cy.findByLabelText('Default Category').select('Fashion');
  pressButton('Update Preview');
  pressButton('Import 1 Product');
  cy.contains('Imported.');
}

function findAndChoose(): void {
  cy.clearAllSessionStorage();
  visitPastSplash('/?utm_source=insta&utm_campaign=launch');
  cy.document().should((page) =>
    expect(getComputedStyle(page.body).getPropertyValue('--haat-brand-500')).to.equal('#7a1f3d'),
  );
  cy.get('main').should('contain.text', 'Fashion').and('not.contain.text', 'Electronics');
  cy.findByRole('list', { name: 'New Arrivals' }).contains('Ikat Stole').click();
  expectPath('/products/pochampally-ikat');
  cy.contains('main li', 'Two metres');
  shownPicture()
    .invoke('attr', 'src')
    .then((red) => {
      cy.findByRole('radio', { name: 'Blue' }).check();
      shownPicture().should('not.have.attr', 'src', red);
    });
  shownPicture()
    .invoke('attr', 'src')
    .then((blue = '') => {
      pressButton('Add To Cart');
      cy.findByRole('link', { name: 'View Cart' }).click();
      cy.get('main table img')
        .invoke('attr', 'src')
        .should('contain', /[0-9a-f]{32}/.exec(blue)?.[0]);
    });
}

// Only a run's own shop can be swapped for an empty one.
if (Cypress.env('OWN_SHOP')) {
  before(() => cy.task('openEmptyShop'));
  after(() => cy.task('restartShop'));

  it('from an empty shop, through the guide and a Shopify file, to a visitor who buys and reviews', () => {
    setUpShop();
    findAndChoose();
    cy.logInAs('shopper').then((buyer) => {
      cy.makeAddress(buyer);
      cy.visit('/cart/checkout');
      press('Place Order');
      expectPath('/orders/details');

      cy.owner().then((owner) => cy.logIn(owner));
      cy.api<Order[]>(buyer, 'GET', '/api/orders/me').then(([order]) => {
        cy.visit(`/orders/admin/${order._id}`);
        cy.findByRole('region', { name: 'Came From' })
          .should('contain.text', 'insta')
          .and('contain.text', 'launch');
        cy.findByRole('navigation', { name: 'Admin' }).contains('Manage Orders').click();
        for (const next of [/^Process order/, /^Dispatch order/, /^Deliver order/]) pressButton(next);
        answerDialog(`Mark order ${order._id.slice(-5).toUpperCase()} as Delivered?`, 'Mark as Delivered');
        cy.get('[data-status=Delivered]');
        cy.logIn(buyer);
        cy.visit(`/orders/view/${order._id}`);
      });
    });
    follow('Review Ikat Stole');
    cy.findByRole('radio', { name: '5 stars' }).check();
    pressButton('Post Review');
    cy.findByRole('link', { name: /5\.0 · 1 review/ });
    cy.visit('/products/pochampally-ikat');
    cy.findByRole('link', { name: /5\.0 · 1 review/ });
  });
}
