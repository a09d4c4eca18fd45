import type { Product } from '@haat/shared-contracts/catalog/product';
import { expectPath, fillIn, visitPastSplash } from '../support/forms';
import { unique } from '../support/sample-data';
import { chooseFile, follow, pressButton } from '../support/steps';

const asOwner = (method: 'PUT' | 'POST', url: string, body: object) =>
  cy.owner().then((owner) => cy.api(owner, method, url, body));

afterEach(() => {
  asOwner('PUT', '/api/settings/look', {});
  asOwner('PUT', '/api/manage/home', { sections: [] });
});

it('a merchant gives the shop a look and a banner, and a visitor finds a product from the home page', () => {
  const title = `Ikat ${unique()}`;
  cy.makeProduct({ title });
  cy.logInAs('superAdmin');
  cy.visit('/settings/admin');
  fillIn({ 'Brand Colour': '#7A1F3D', Announcement: 'Festive <sale>' });
  cy.findByLabelText('Product Pictures').select('square');
  pressButton('Save Look');
  cy.notice('The settings for Look have been saved');

  cy.visit('/home/admin');
  pressButton('Banner');
  pressButton('Save Home Page');
  cy.contains('A banner needs a heading');
  cy.findByRole('region', { name: '5. Banner' }).within(() => {
    fillIn({ Heading: 'New Weaves', Link: '/products/fashion' });
    chooseFile();
    cy.findByAltText('The picture');
  });
  for (const place of [5, 4, 3, 2]) pressButton(`Move section ${place} up`);
  cy.checkScreen();
  pressButton('Save Home Page');
  cy.notice('The home page has been saved');

  cy.clearAllSessionStorage();
  cy.clearAllLocalStorage();
  cy.request('/').its('body').should('contain', '<h2>New Weaves</h2>');
  visitPastSplash('/');
  cy.findByLabelText('Announcement').should('have.text', 'Festive <sale>');
  cy.get('main h2').first().should('have.text', 'New Weaves');
  cy.contains('a', 'Shop Now').should('have.css', 'background-color', 'rgb(122, 31, 61)');
  cy.findByRole('list', { name: 'New Arrivals' })
    .find('img')
    .first()
    .should(($picture) => expect($picture.height()).to.equal($picture.width()));
  cy.findByLabelText('Search the shop').type(`${title}{enter}`);
  expectPath('/search');
  cy.contains('main a', title).click();
  cy.contains('h1', title);
  cy.get('header').contains('a', 'Haat').click();
  cy.findByRole('list', { name: 'Recently Viewed' }).should('contain.text', title);
});

for (const brandColor of ['#fff3b0', '#10104a']) {
  it(`pages stay readable in ${brandColor}, and without the welcome a visitor has the header`, () => {
    asOwner('PUT', '/api/settings/look', {
      brandColor,
      announcement: 'Sale',
      pictureShape: 'portrait',
      welcome: false,
    });
    cy.makeProduct().then(({ _id }) => {
      for (const path of ['/', '/products/fashion', `/products/view/fashion/${_id}`]) {
        cy.visit(path);
        cy.get('header').contains('a', 'Login');
        cy.document().its('body.innerText').should('not.include', 'designed by');
        cy.checkScreen();
      }
    });
  });
}

it("a variant's link opens that variant, and a choice changes the link", () => {
  const variants = ['S', 'M'].map((Size, index) => ({ options: { Size }, price: 500 + index, quantity: 3 }));
  cy.makeProduct({ variants }).then(({ _id, variants: [small, medium] }) => {
    cy.visit(`/products/view/fashion/${_id}?variant=${medium._id}`);
    cy.findByRole('radio', { name: 'M' }).should('be.checked');
    cy.findByRole('radio', { name: 'S' }).check();
    cy.location('search').should('equal', `?variant=${small._id}`);
  });
});

it('a buyer reviews what was delivered, shoppers find it by its stars, and the merchant replies and hides it', () => {
  const [title, words] = [`Khadi ${unique()}`, `Soft <b>${unique()}</b>`];
  let product: Product;
  cy.makeProduct({ title }).then((made) => (product = made));
  cy.logInAs('shopper').then((buyer) => {
    cy.visit(`/reviews/write/${product._id}`);
    cy.contains('Reviews Come From Buyers');
    cy.makeAddress(buyer);
    cy.makeOrder(buyer, [product]).then(({ _id }) => {
      asOwner('POST', `/api/orders/${_id}`, { orderStatus: 'Delivered' });
      cy.visit(`/orders/view/${_id}`);
    });
  });
  follow(`Review ${title}`);
  pressButton('Post Review');
  cy.contains('Rating is required');
  cy.findByRole('radio', { name: '4 stars' }).check();
  fillIn({ 'Review (optional)': words });
  chooseFile();
  cy.findByAltText('Photo 1');
  cy.checkScreen();
  pressButton('Post Review');
  cy.findByRole('list', { name: 'Reviews' })
    .should('contain.text', words)
    .find('img')
    .should('have.length', 1);
  cy.findByRole('link', { name: /4\.0 · 1 review/ });
  cy.checkScreen();

  cy.visit(`/search?q=${title}`);
  pressButton('Filters');
  cy.findByLabelText('Rated 4 and up').check();
  cy.findByLabelText('Top Rated').check();
  pressButton('Apply Filters');
  cy.location('search').should('contain', 'minRating=4&sort=rating');
  cy.findByRole('list', { name: 'Products' }).findByRole('img', { name: '4 out of 5 stars' });

  cy.logInAs('superAdmin');
  cy.visit(`/reviews/admin?q=${title}`);
  pressButton('Reply');
  fillIn({ 'Your Reply': 'Thank you!' });
  cy.checkScreen();
  pressButton('Save Reply');
  cy.contains('The shop replied');
  pressButton('Hide');
  cy.contains('td', 'Hidden');
  cy.then(() => cy.visit(`/products/view/fashion/${product._id}`));
  cy.contains('h1', title);
  cy.get('#reviews').should('not.exist');
});

it('ticked products are tagged and repriced, and the tag makes a filter and a collection', () => {
  const word = unique();
  for (const title of [`Diya ${word}`, `Lamp ${word}`]) cy.makeProduct({ title, price: 200 });
  cy.logInAs('superAdmin');
  cy.visit(`/products/admin?q=${word}`);
  cy.findByLabelText('Select all shown').check();
  cy.checkScreen();
  pressButton('Edit 2 selected');
  fillIn({ 'Price Change': '-10', 'Add Tags': `Occasion: ${word}` });
  pressButton('Apply');
  cy.notice('2 products have been changed');
  cy.get('[role=dialog]').should('not.exist');

  cy.visit(`/search?q=${word}`);
  pressButton('Filters');
  cy.findByRole('group', { name: 'Occasion' }).findByLabelText(word).check();
  pressButton('Apply Filters');
  cy.findByRole('button', { name: `Remove Occasion: ${word}` });

  cy.visit('/products/collections/admin');
  pressButton('Add Collection');
  fillIn({ Title: `Gifts ${word}`, 'With the Tags': `Occasion: ${word}` });
  pressButton('Save Collection');
  cy.get('[role=dialog]').should('not.exist');
  follow(`Gifts ${word}`);
  cy.findByRole('list', { name: 'Products' })
    .children()
    .should('have.length', 2)
    .and('contain.text', '₹180.00');
  cy.checkScreen();

  cy.visit('/products/collections/admin');
  pressButton(`Edit Gifts ${word}`);
  cy.findByLabelText('Filled').select('By hand');
  fillIn({ 'Find products': `Lamp ${word}` });
  cy.findByLabelText(`Lamp ${word}`).check();
  cy.checkScreen();
  pressButton('Save Collection');
  cy.contains('td', '1 picked by hand');
  cy.request(`/collections/gifts-${word}`)
    .its('body')
    .should('contain', `Lamp ${word}`)
    .and('not.contain', `Diya ${word}`);
});

it('a sub-category and a sort are chosen without opening the filters', () => {
  cy.makeShelf();
  cy.makeShelf().then((place) => {
    for (const price of [100, 200]) cy.makeProduct({ price }, place);
    cy.visit('/products/fashion');
    cy.findByRole('navigation', { name: 'Sub-categories' }).contains('a', place.subCategory.name).click();
    cy.contains('2 products');
    cy.findByLabelText('Sort').select('Price: Low to High');
    cy.location('search').should('equal', `?subCategories=${place.subCategory._id}&sort=price-asc`);
    cy.findByRole('list', { name: 'Products' }).children().first().should('contain.text', '₹100.00');
  });
});

it('a notice leaves the header and the search bar clear, on a phone and on a laptop', () => {
  const overlaps = (a: DOMRect, b: DOMRect) => a.top < b.bottom && b.top < a.bottom;
  for (const width of [390, 1280]) {
    cy.makeProduct();
    cy.viewport(width, 800);
    cy.visit('/products/fashion');
    cy.findAllByRole('button', { name: /Add To Cart/ })
      .first()
      .click();
    cy.notice('Item Added To Cart').should(($toast) => {
      const bars = [...$toast[0].ownerDocument.querySelectorAll('header, main input, main select')];
      expect(
        bars.filter((bar) => overlaps(bar.getBoundingClientRect(), $toast[0].getBoundingClientRect())),
      ).to.have.length(0);
    });
  }
});
