import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { fillIn } from '../support/forms';
import {
  chooseFile,
  dismissNotice,
  expectDetails,
  expectValues,
  follow,
  noteUnder,
  pressButton,
} from '../support/steps';

const NAME = 'Shree Meenakshi Sundareswarar Handloom and Silk Emporium';

function save(section: string): void {
  pressButton(`Save ${section}`);
  dismissNotice(`The settings for ${section} have been saved`);
}

describe('settings', () => {
  let original: ShopSettings;

  const put = (section: string, value: object) =>
    cy.owner().then((owner) => cy.api(owner, 'PUT', `/api/settings/${section}`, value));

  before(() => {
    cy.owner()
      .then((owner) => cy.api<ShopSettings>(owner, 'GET', '/api/settings'))
      .then((settings) => (original = settings));
  });

  afterEach(() => {
    for (const section of ['identity', 'seller', 'pages', 'accounts'] as const)
      put(section, original[section]);
  });

  it('saves a section at a time, and shoppers see the name, the logo and the pages', () => {
    put('seller', {});
    put('pages', {});
    cy.makeProduct();
    cy.logInAs('superAdmin');
    cy.visit('/settings/admin');
    cy.findByText('You are charging tax without a GSTIN.');
    follow('Orders');
    fillIn({ 'PIN Codes Served': '560001, 56OOO2', 'Largest Order': '' });
    noteUnder('PIN Codes Served').should('contain.text', "'56OOO2' is not a PIN code");
    follow('Tax');
    fillIn({ 'Legal Name': 'Meera Traders', Address: '12 MG Road' });
    cy.findByLabelText('State').select('Karnataka (29)');
    fillIn({ GSTIN: '27aapfu0939f1zv' });
    pressButton('Save Seller Details');
    noteUnder('GSTIN').should('contain.text', 'one from Karnataka begins with 29');
    cy.checkScreen();

    cy.findByLabelText('State').select('Maharashtra (27)');
    save('Seller Details');
    cy.findByText('You are charging tax without a GSTIN.').should('not.exist');
    expectValues({ GSTIN: '27AAPFU0939F1ZV', 'PIN Codes Served': '560001, 56OOO2' });
    follow('Pages');
    fillIn({ 'Returns and Refunds': 'Within <b>7</b> days.\n\nUnused.' });
    follow('Shop');
    fillIn({ 'Shop Name': NAME });
    cy.findByRole('region', { name: 'Name and Logo' }).within(() => chooseFile());
    cy.findByAltText('The logo');
    save('Name and Logo');
    follow('Pages');
    save('Policies');

    cy.visit('/pages/shipping');
    cy.findByRole('heading', { name: 'PAGE NOT FOUND!' });
    cy.get('footer').findByRole('link', { name: 'Returns and Refunds' }).click();
    cy.contains('main p', 'Within <b>7</b> days.').next().should('have.text', 'Unused.');
    cy.title().should('equal', `Returns and Refunds | ${NAME}`);
    cy.get('header').findByRole('link', { name: NAME }).find('img');
    cy.checkScreen();
    cy.get('footer').findByRole('link', { name: 'Contact Us' }).click();
    expectDetails({ State: 'Maharashtra', GSTIN: '27AAPFU0939F1ZV' });
    cy.checkScreen();
  });

  it('has the register form follow the limits in force', () => {
    put('identity', { name: 'Mela' });
    put('accounts', { emailLength: 60, passwordLength: 40 });
    cy.visit('/users/register');
    cy.findByText('Join us in just moments with Mela');
    fillIn({ Email: `${'a'.repeat(40)}@example.in`, Password: 'short' });
    pressButton('Register');
    noteUnder('Password').should('contain.text', 'Password must be between 6 and 40 characters');
    noteUnder('Email').should('have.text', '');
  });
});
