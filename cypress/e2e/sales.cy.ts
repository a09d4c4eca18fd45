import { fillIn } from '../support/forms';
import { unique } from '../support/sample-data';
import { pressButton } from '../support/steps';

it('a merchant makes a sale and an offer, and a shopper sees the badge and the price', () => {
  const tag = unique();
  const [title, sale, code] = [`Lantern ${unique()}`, `Diwali ${tag}`, `LAMP${tag}`.toUpperCase()];
  cy.makeProduct({ title, price: 499 });
  cy.logInAs('superAdmin');

  cy.visit('/sales/admin');
  pressButton('Add Sale');
  fillIn({ Name: sale, 'Percent Off': '20', 'Last Day': '2099-11-03' });
  cy.findByLabelText('Applies To').select('Chosen products');
  cy.findByPlaceholderText('Find products').type(title);
  cy.findByLabelText(title).check();
  pressButton('Save Sale');
  cy.contains('tr', sale).should('contain.text', 'Running');
  cy.findByRole('dialog').should('not.exist');
  cy.checkScreen();

  cy.visit('/discounts/admin');
  pressButton('Add Offer');
  fillIn({ Code: code.toLowerCase(), 'Percent Off': '10', 'Uses in All': '50' });
  cy.checkScreen();
  pressButton('Save Offer');
  cy.contains('tr', code).should('contain.text', '0 of 50');
  // While a code exists, every cart asks for one.
  pressButton(`Delete ${code}`);
  cy.findByRole('dialog', { name: 'Offer Delete?' }).within(() => pressButton('Delete'));
  cy.contains('tr', code).should('not.exist');

  cy.clearAllSessionStorage();
  cy.visit(`/search?q=${encodeURIComponent(title)}&maxPrice=400`);
  cy.contains('main li', title)
    .should('contain.text', sale)
    .and('contain.text', '₹399.00')
    .and('contain.text', 'Was ₹499.00');
  cy.contains('main a', title).click();
  cy.contains('p', `${sale} Ends 3 Nov`);
  cy.checkScreen();
});
