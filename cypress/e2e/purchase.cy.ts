/** One path through the shell and all four remotes. */

import { ADDRESS, newPerson, unique } from '../support/sample-data';
import { expectPath, fillIn, press } from '../support/forms';
import { chooseFile, showChosenPicture } from '../support/steps';

it("goes from a super admin's upload and a visitor's cart to a dispatched order, and outlives a restart", () => {
  const shopper = newPerson();
  const title = `Block Print Kurta ${unique()}`;

  cy.logInAs('superAdmin').as('owner');
  cy.makeShelf().then(({ subCategory }) => {
    cy.visit('/products/upload');
    cy.findByLabelText('Sub Category').select(subCategory.name);
  });
  chooseFile();
  cy.contains('No Image Selected').should('not.exist');
  fillIn({
    'Product Title': title,
    Brand: 'Testware',
    Description: 'Cotton.',
    Price: '499.90',
    Quantity: '5',
  });
  cy.get('button[type=submit]').should('not.have.attr', 'aria-disabled');
  cy.get('button[type=submit]').click();
  expectPath('/products/fashion');

  cy.clearAllSessionStorage();
  cy.clearAllLocalStorage();
  cy.visit('/products/fashion');
  cy.contains('a', title).click();
  cy.contains('h1', title);
  press('Add To Cart');
  cy.notice('Item Added To Cart');
  cy.findByLabelText('Cart, 1 item').click();
  cy.get('main')
    .contains('a, button', /Checkout/)
    .click();

  press('Register New');
  cy.contains('h1', 'Register Here!');
  fillIn({ Username: shopper.username, Email: shopper.email, Password: shopper.password });
  press('Register');
  cy.contains('h1', 'Welcome Back!');
  fillIn({ Password: shopper.password });
  press('Login');
  expectPath('/cart/checkout');

  cy.contains('No Shipping Address Available!');
  cy.get('main a[href^="/users/add-shipping-address"]').click();
  const { mobile, flat, landmark, street, city, state, country, pinCode } = ADDRESS;
  fillIn({ Mobile: mobile, Flat: flat, Landmark: landmark, Street: street });
  fillIn({ City: city, State: state, Country: country, 'Pin Code': pinCode });
  press('Add Address');
  expectPath('/cart/checkout');
  cy.contains(flat);
  press('Place Order');
  cy.contains('h1', 'Order Placed Successfully!');
  cy.contains('₹524.90');
  cy.findByLabelText('Cart, 0 items');
  cy.findByLabelText('My orders, 1 on the way');

  cy.get<typeof shopper>('@owner').then((owner) => cy.logIn(owner));
  cy.visit('/orders/admin');
  cy.contains('tr', title).within(() => {
    cy.get('select').select('Dispatched');
    press('Update');
  });
  cy.notice('Order Status Updated Successfully!');

  cy.logIn(shopper);
  cy.visit('/users/orders/me');
  cy.contains('tr', title).should('contain.text', 'Dispatched').and('contain.text', '₹524.90');

  // A staging shop is not this run's to restart.
  if (Cypress.env('OWN_SHOP')) cy.task('restartShop');
  cy.reload();
  cy.contains('tr', title).should('contain.text', 'Dispatched').contains('a', title).click();
  cy.get(`main img[alt*="${title}"]`).should(showChosenPicture);
  cy.visit('/users/profile');
  cy.contains(flat);
});
