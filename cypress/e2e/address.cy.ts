import { ADDRESS } from '../support/sample-data';
import { expectPath, fillIn } from '../support/forms';
import {
  answerDialog,
  BROKEN_CALL,
  dismissNotice,
  expectDetails,
  expectValues,
  failOnce,
  follow,
  noteUnder,
  pressButton,
} from '../support/steps';

const TYPED = {
  Mobile: '9829012345',
  Flat: 'फ्लैट 4',
  Landmark: 'கோவில் அருகில்',
  Street: '<b>Station</b> Road',
  City: 'Chennai',
  State: 'Tamil Nadu',
  Country: 'India',
  'Pin Code': '600001',
};

const REQUIRED = {
  Mobile: 'Mobile Number is required',
  Flat: 'Flat Name is required',
  Landmark: 'Landmark is required',
  Street: 'Street Name is required',
  City: 'City is required',
  State: 'State is required',
  Country: 'Country is required',
  'Pin Code': 'Pin Code is required',
};

describe('the shipping address', () => {
  it('needs every field but the name, refuses what no courier could use, and survives a failed save', () => {
    cy.logInAs('shopper');
    cy.visit('/users/profile');
    follow('Add Address');
    cy.findByRole('heading', { level: 1, name: 'Add Your Shipping Address' });
    cy.get('main').should('not.contain.text', 'is required');
    cy.findByLabelText('Mobile')
      .should('have.attr', 'type', 'tel')
      .and('have.attr', 'autocomplete', 'shipping tel');
    cy.findByLabelText('Pin Code').should('have.attr', 'inputmode', 'numeric');

    expectValues({ Country: 'India' });
    fillIn({ City: '   ', Country: ' ' });
    pressButton('Add Address');
    for (const [label, message] of Object.entries(REQUIRED)) noteUnder(label).should('have.text', message);
    cy.findByLabelText('Mobile').should('have.focus');
    cy.checkScreen();

    fillIn({ ...TYPED, Mobile: '12345', 'Pin Code': '60' });
    noteUnder('Mobile').should('contain.text', '10 digits');
    noteUnder('Pin Code').should('contain.text', '6 digits');
    fillIn({ 'Pin Code': '110001' });
    noteUnder('Pin Code').should('contain.text', 'is in Delhi, not Tamil Nadu');

    fillIn(TYPED);
    failOnce('POST', '/api/addresses/new');
    pressButton('Add Address');
    cy.notice(BROKEN_CALL);
    expectValues(TYPED);

    pressButton('Add Address');
    cy.notice('Your address has been saved');
    expectPath('/users/profile');
    expectDetails(TYPED);
  });

  it('is edited from the profile, and stays as it was when that fails', () => {
    cy.logInAs('shopper').then((shopper) => cy.makeAddress(shopper));
    cy.visit('/users/profile');
    follow('Edit Address');
    expectValues({ Mobile: ADDRESS.mobile, City: ADDRESS.city });
    fillIn({ City: 'Nagpur' });
    failOnce('PUT', /^\/api\/addresses\//);
    pressButton('Update Address');
    dismissNotice(BROKEN_CALL);
    follow('Back to Profile');
    expectDetails({ City: ADDRESS.city });

    follow('Edit Address');
    fillIn({ "Recipient's Name (optional)": 'Front Desk', City: '  Nashik  ' });
    pressButton('Update Address');
    cy.notice('Your address has been updated');
    expectDetails({ Recipient: 'Front Desk', City: 'Nashik', Flat: ADDRESS.flat });
  });

  it('is deleted only once that is confirmed', () => {
    cy.logInAs('shopper').then((shopper) => cy.makeAddress(shopper));
    cy.visit('/users/profile');
    pressButton('Delete Address');
    cy.findByRole('dialog').should('contain.text', 'Are you sure you want to delete the address');
    cy.checkScreen();
    answerDialog('Address Delete?', 'Cancel');
    cy.findByRole('button', { name: 'Delete Address' }).should('have.focus');

    failOnce('DELETE', /^\/api\/addresses\//);
    pressButton('Delete Address');
    answerDialog('Address Delete?', 'Delete');
    cy.notice(BROKEN_CALL);
    expectDetails({ City: ADDRESS.city });

    pressButton('Delete Address');
    answerDialog('Address Delete?', 'Delete');
    cy.notice('Your address has been deleted').should('have.class', 'Toastify__toast--info');
    cy.findByRole('heading', { name: 'No address yet' });
  });

  it('answers an unknown address id with a way to the saved one', () => {
    cy.logInAs('shopper').then((shopper) => cy.makeAddress(shopper));
    cy.visit('/users/edit-shipping-address/no-such-address');
    cy.findByRole('heading', { name: 'Address Not Found' });
    follow('Edit Your Saved Address');
    expectValues({ Street: ADDRESS.street });
  });
});
