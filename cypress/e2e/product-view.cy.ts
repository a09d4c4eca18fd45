import type { Product } from '@haat/shared-contracts/catalog/product';
import { productPath } from '@haat/shared-contracts/paths';

const lens = () => cy.findByRole('button', { name: 'Zoom picture' });
const fact = (label: string) => cy.contains('dt', new RegExp(`^${label}$`)).next('dd');

/** `across` and `down` are the percentages of the spot that stays still. */
function expectZoom(scale: number, across?: number, down?: number) {
  cy.get<HTMLImageElement>('main figure img').should((found) => {
    const picture = found.get(0);
    const frame = picture.closest('span')?.getBoundingClientRect() as DOMRect;
    const { left, top, width, height } = picture.getBoundingClientRect();
    expect(width / frame.width, 'scale').to.be.closeTo(scale, 0.01);
    if (across === undefined || down === undefined) return;
    expect((100 * (frame.left - left)) / (width - frame.width), 'across').to.be.closeTo(across, 2);
    expect((100 * (frame.top - top)) / (height - frame.height), 'down').to.be.closeTo(down, 2);
  });
}

function point(event: string, pointerType: string, across: number, down: number) {
  lens().then((button) => {
    const { width, height } = button.get(0).getBoundingClientRect();
    const init = { eventConstructor: 'PointerEvent', pointerType, buttons: 1, detail: 1 };
    cy.wrap(button).trigger(event, (width * across) / 100, (height * down) / 100, init);
  });
}

/** A real key press, which the browser itself turns into the button's click. */
function pressEnter() {
  const params = { type: 'keyDown', key: 'Enter', windowsVirtualKeyCode: 13, text: '\r' };
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', { command: 'Input.dispatchKeyEvent', params }),
  );
}

describe('the product view', () => {
  let kettle: Product;

  before(() => {
    const fields = { brand: 'Tapri', price: 1299.5, quantity: 3, description: 'Boils <b>fast</b>.' };
    cy.makeShelf('Household').then((shelf) => cy.makeProduct(fields, shelf).then((made) => (kettle = made)));
  });

  it("opens under any category's name, adds to the cart, and leads back to its own category", () => {
    cy.visit(`/products/view/Fashion/${kettle._id}`);
    cy.get('h1').should('have.text', kettle.title);
    cy.title().should('contain', kettle.title);
    fact('Name').should('have.text', kettle.title);
    fact('Brand').should('have.text', 'Tapri');
    fact('Category').should('have.text', 'Household');
    fact('Sub Category').should('have.text', kettle.subCategoryObj.name);
    fact('Price').should('have.text', '₹1,299.50');
    cy.contains('h2', 'Description').next().should('have.text', 'Boils <b>fast</b>.');
    cy.get('main').should('contain', 'Only 3 left').and('contain', '5% tax is added at checkout');
    cy.contains('button', 'Add To Cart').click();
    cy.notice('Item Added To Cart');
    cy.findByRole('link', { name: 'Back to Household' }).click();
    cy.location('pathname').should('equal', '/products/household');
  });

  it('zooms 3.5 times by mouse, by touch and by keyboard', () => {
    cy.visit(productPath('Household', kettle._id));
    const fullSize = () => cy.get(`main figure :not(picture) > img[src="${kettle.imageUrl}"]`);
    lens();
    fullSize().should('not.exist');
    point('pointermove', 'mouse', 20, 30);
    fullSize().should('exist');
    expectZoom(3.5, 20, 30);
    point('pointermove', 'mouse', 80, 60);
    expectZoom(3.5, 80, 60);
    point('pointerout', 'mouse', 80, 60);
    expectZoom(1);

    point('click', 'touch', 40, 40);
    expectZoom(3.5, 40, 40);
    point('pointerdown', 'touch', 75, 50);
    point('pointermove', 'touch', 25, 50);
    expectZoom(3.5, 60, 40);
    point('click', 'touch', 40, 40);
    expectZoom(1);

    lens().focus();
    pressEnter();
    expectZoom(3.5, 50, 50);
    cy.focused().type('{rightArrow}{upArrow}');
    expectZoom(3.5, 60, 40);
    cy.focused().type('{esc}');
    expectZoom(1);
  });

  it('stays tidy with a 300-character title, a broken picture and no stock', () => {
    const title = `பட்டுப் புடவை ${'W'.repeat(286)}`;
    cy.makeProduct({ title, quantity: 0 }).then((product) => {
      cy.intercept({ pathname: /^\/media\// }, { statusCode: 404, body: '' });
      cy.then(() => Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }));
      cy.visit(productPath('Fashion', product._id));
    });
    cy.get('main figure svg[role="img"]').should('have.attr', 'aria-label', title);
    cy.contains('button', 'Sold Out').should('be.disabled');
    cy.checkScreen();
  });

  it('shows a missing page and the notice for an unknown or mistyped id', () => {
    for (const id of ['0'.repeat(24), 'cut-short']) {
      cy.visit(productPath('Fashion', id));
      cy.notice('Getting Product is Failed!');
      cy.get('h1').should('have.text', 'PAGE NOT FOUND!');
    }
  });

  it('offers Retry when the server fails', () => {
    cy.withoutFirstPaint();
    cy.intercept({ pathname: `/api/products/${kettle._id}`, times: 1 }, { statusCode: 500, body: {} });
    cy.visit(productPath('Household', kettle._id));
    cy.notice('Getting Product is Failed!');
    cy.contains('button', 'Retry').click();
    cy.get('h1').should('have.text', kettle.title);
  });
});
