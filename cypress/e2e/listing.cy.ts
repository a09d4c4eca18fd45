import type { Product } from '@haat/shared-contracts/catalog/product';
import { listingPath } from '@haat/shared-contracts/paths';
import type { Placement } from '../support/shop-data';

const PRODUCTS = /^\/api\/products\/categories\//;
const PLAIN_CUPS = 32;
const ALL = PLAIN_CUPS + 3;

const cards = () => cy.get('ul[aria-label="Products"] > li');
const card = (title: string) => cy.contains('ul[aria-label="Products"] > li', title);
const searchBox = () => cy.get('main input[type="search"]');
const drawer = () => cy.findByRole('dialog', { name: 'Filters & Sorting' });
const openDrawer = () => cy.get('button[aria-label="Filters"]').click();
const expectTitles = (...titles: string[]) =>
  cy.get('ul[aria-label="Products"] h2').should((found) => {
    expect([...found].map((title) => title.textContent)).to.deep.equal(titles);
  });

/** Holds the listing's reply until the returned function is called. */
function holdProducts() {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  cy.withoutFirstPaint();
  cy.intercept({ pathname: PRODUCTS }, () => held);
  return () => cy.then(() => release());
}

describe('a category listing', () => {
  let cups: Placement;
  let clothes: Placement;
  let saree: Product;
  let path: string;

  before(() => {
    cy.makeCategory().then(({ name }) => {
      path = listingPath(name);
      cy.makeShelf(name).then((placement) => {
        cups = placement;
        for (let cup = 1; cup <= PLAIN_CUPS; cup++)
          cy.makeProduct({ title: `Cup ${cup}`, price: 500 }, placement);
      });
      cy.makeShelf(name).then((placement) => {
        clothes = placement;
        cy.makeProduct({ title: 'H&M 100% Cotton Shirt', price: 99 }, placement);
        cy.makeProduct({ title: 'बनारसी साड़ी', brand: 'Loom', price: 123456.5 }, placement).then(
          (made) => (saree = made),
        );
        cy.makeProduct({ title: 'Wool Shawl', price: 700, quantity: 0 }, placement);
      });
    });
  });

  it('heads each built-in category, and has no page for an unknown one', () => {
    cy.viewport(1280, 800);
    cy.visit('/products/FASHION');
    cy.get('h1').should('have.text', 'Fashion');
    for (const [name, heading] of [
      ['Electronics', 'Electronics'],
      ['Household', 'Householding'],
    ] as const) {
      cy.get('header').contains('a', name).click();
      cy.get('h1').should('have.text', heading);
      searchBox().should('have.attr', 'placeholder', `Search ${name} Products`);
    }
    cy.visit('/products/no-such-aisle');
    cy.get('h1').should('have.text', 'PAGE NOT FOUND!');
  });

  it('shows 15 skeletons and the overlay, then cards of the same size in their place', () => {
    const release = holdProducts();
    cy.visit(path);
    searchBox().should('be.visible');
    cy.contains('[role="status"]', 'Loading...').should('have.css', 'opacity', '1');
    cy.get('ul[aria-label="Loading products"] > li')
      .should('have.length', 15)
      .then((skeletons) => {
        const place = skeletons.get(14).getBoundingClientRect().toJSON();
        release();
        cards().should((found) =>
          expect(found.get(14).getBoundingClientRect().toJSON()).to.deep.equal(place),
        );
      });
    cy.contains('Loading...').should('not.exist');
  });

  it('lays out 2, 3, 4, 4 and 5 columns as the screen widens', () => {
    cy.visit(path);
    for (const [width, columns] of Object.entries({ 390: 2, 600: 3, 900: 4, 1100: 4, 1280: 5 })) {
      cy.viewport(Number(width), 800);
      cards().should((found) => {
        expect([...found].filter((each) => each.offsetTop === found.get(0).offsetTop)).to.have.length(
          columns,
        );
      });
    }
  });

  it('adds a product to the cart once, and never a sold-out one', () => {
    cy.visit(path);
    card(saree.title).should('contain', 'LOOM').and('contain', '₹1,23,456.50');
    card(saree.title).contains('button', 'Add To Cart').click();
    cy.notice('Item Added To Cart');
    card(saree.title).contains('button', 'Add To Cart').click();
    cy.notice('Item Already Exists');
    card('Wool Shawl')
      .should('not.contain', 'Add To Cart')
      .contains('button', 'Sold Out')
      .should('be.disabled');
  });

  it('searches as the shopper types, in the URL, without adding to the history', () => {
    cy.visit(path);
    cy.window().then(({ history: { length } }) => {
      searchBox().type('h&m ');
      cy.contains('Showing 1 result with h&m');
      cy.focused().type('100%');
      cy.location('search').should('equal', '?q=h%26m+100%25');
      expectTitles('H&M 100% Cotton Shirt');
      cy.window().its('history.length').should('equal', length);
    });
    cy.reload();
    searchBox().should('have.value', 'h&m 100%').type(' laptop');
    cy.contains('No matching results with h&m 100% laptop');
    cy.contains('h2', 'No Products');
    cy.checkScreen();
    cy.get('button[aria-label="Clear search"]').click();
    searchBox().should('have.value', '').and('have.focus');
    cy.contains(`${ALL} products`);
  });

  it('filters and sorts from the drawer, and Back undoes it', () => {
    cy.visit(path);
    openDrawer();
    drawer().should('have.css', 'width', '333px').find(':checkbox:checked').should('have.length', 2);
    cy.findByLabelText('In stock');
    cy.get('[role="dialog"] label:has(:checkbox)').should((options) => {
      expect(
        new Set([...options].map((option) => option.getBoundingClientRect().left)).size,
        'left edges',
      ).to.equal(1);
    });
    cy.checkScreen();
    cy.findByLabelText(cups.subCategory.name).uncheck();
    cy.findByLabelText('Price: High to Low').check();
    cy.contains('button', 'Apply Filters').click();
    expectTitles(saree.title, 'Wool Shawl', 'H&M 100% Cotton Shirt');
    cy.location('search').should('equal', `?subCategories=${clothes.subCategory._id}&sort=price-desc`);
    cy.focused().should('have.attr', 'aria-label', 'Filters');

    openDrawer();
    cy.findByLabelText(clothes.subCategory.name).uncheck();
    cy.contains('button', 'Apply Filters').click();
    cy.contains('h2', 'No Products');
    cy.go('back');
    cards().should('have.length', 3);
  });

  it('pauses 300 ms with a loading state after Apply Filters', () => {
    cy.visit(path);
    cards().should('exist');
    openDrawer();
    drawer().should('have.class', 'show');
    cy.clock(0, ['setTimeout', 'clearTimeout']);
    cy.contains('button', 'Apply Filters').click();
    cy.get('ul[aria-label="Loading products"]');
    cy.tick(299);
    cy.get('ul[aria-label="Loading products"]');
    cy.tick(1);
    cards().should('exist');
  });

  it('lets a search override the filter, and shows the whole category once it is cleared', () => {
    cy.visit(`${path}?subCategories=${clothes.subCategory._id}`);
    cards().should('have.length', 3);
    searchBox().type('cup');
    cy.contains(`Showing ${PLAIN_CUPS} results with cup`);
    searchBox().clear();
    cy.contains(`${ALL} products`);
  });

  it('loads more on scrolling, under a sticky search box, and keeps its place on Back', () => {
    cy.viewport(390, 800);
    cy.visit(path);
    cards().should('have.length', 30);
    cy.scrollTo('bottom');
    cards().should('have.length', ALL).last().scrollIntoView();
    searchBox().should((box) => expect(box.get(0).getBoundingClientRect().top).to.be.within(0, 120));
    cy.window().then(({ scrollY }) => {
      cards().last().find('img').click({ scrollBehavior: false });
      cy.contains('h2', 'Product Details');
      cy.go('back');
      cards().should('have.length', ALL);
      cy.window().its('scrollY').should('be.closeTo', scrollY, 1);
      cy.get('button[aria-label="Filters"]').click({ scrollBehavior: false });
      drawer().findByLabelText('Close').click({ scrollBehavior: false });
      cy.focused().should('have.attr', 'aria-label', 'Filters');
      searchBox().focus();
      cy.window().its('scrollY').should('be.closeTo', scrollY, 1);
    });
    searchBox().type('cup', { scrollBehavior: false });
    cy.contains(`Showing ${PLAIN_CUPS} results`);
    cards().should((found) => expect(found.get(0).getBoundingClientRect().top).to.be.within(100, 300));
  });

  it('moves a control that the keyboard reaches out from under the sticky search box', () => {
    cy.viewport(390, 800);
    cy.visit(path);
    const button = () => cards().eq(10).find('button').last();
    const topOf = (found: JQuery) => found.get(0).getBoundingClientRect().top;
    button().then((found) => cy.scrollTo(0, topOf(found) - 80));
    button().should((found) => expect(topOf(found)).to.be.closeTo(80, 1));
    // Focus that moves on from a text field is shown as the keyboard's is.
    searchBox().focus();
    button().focus();
    cy.get('main [data-sticky]').then((bar) => {
      button().should((found) =>
        expect(topOf(found)).to.be.at.least(bar.get(0).getBoundingClientRect().bottom),
      );
    });
  });

  it('says so when the products do not load, and keeps the search for Retry', () => {
    cy.withoutFirstPaint();
    cy.intercept({ pathname: PRODUCTS, times: 1 }, { statusCode: 500, body: { msg: 'Try later.' } });
    cy.visit(`${path}?q=shawl`);
    cy.notice('Getting All Products With Cat-ID is Failed!').should('contain', 'Try later.');
    cy.contains('button', 'Retry').click();
    expectTitles('Wool Shawl');
  });

  it('opens the drawer at a second press when its code failed to load at the first', () => {
    cy.then(() => Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }));
    let failing = true;
    cy.intercept({ pathname: /filter-drawer.*\.js$/ }, (request) => {
      if (failing) request.reply({ statusCode: 503, body: '' });
    });
    cy.visit(path);
    openDrawer();
    cy.notice('The filters did not load.').then(() => (failing = false));
    openDrawer();
    drawer().should('be.visible');
  });
});
