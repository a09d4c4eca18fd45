import type { Product } from '@haat/shared-contracts/catalog/product';
import { ORDER_LINK_PREFIX } from '@haat/shared-contracts/guests/order-link';
import type { Offer } from '@haat/shared-contracts/offers/offer';
import { handlePath, PATHS } from '@haat/shared-contracts/paths';
import type { OrderReturns } from '@haat/shared-contracts/returns/return-request';
import { DEFAULT_SETTINGS } from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { expectAmounts } from '../support/cart';
import { fillIn } from '../support/forms';
import { unique } from '../support/sample-data';
import { expectValues, follow, pressButton } from '../support/steps';

type Sections = Pick<ShopSettings, 'checkout' | 'delivery' | 'returns'>;

const ADDRESS = {
  'Pin Code': '411001',
  'Full Name': 'Test Visitor',
  Mobile: `7${String(Date.now()).slice(-9)}`,
  'Flat or House': 'Flat 12',
  'Street and Area': 'Station Road',
};

const asOwner = <Data>(method: string, url: string, body?: object) =>
  cy.owner().then((owner) => cy.api<Data>(owner, method, url, body));
const onPhone = () => cy.viewport(390, 700);
const orderButton = () => cy.findByRole('button', { name: 'Place Order' });

function saveSettings({ checkout, delivery, returns }: Sections) {
  for (const [name, values] of Object.entries({ checkout, delivery, returns }))
    asOwner('PUT', `/api/settings/${name}`, values);
}

/** Collects the path of every page that is loaded or routed to. */
function recordPages(): Set<string> {
  const pages = new Set<string>();
  cy.on('url:changed', (url) => {
    // The blank page that Cypress opens after a test has an empty URL.
    if (url.startsWith('http')) pages.add(new URL(url).pathname);
  });
  return pages;
}

describe('the one-page checkout', () => {
  let before: Sections;
  let kurta: Product;
  let offer: Offer;

  beforeEach(() => {
    asOwner<ShopSettings>('GET', '/api/settings').then((settings) => (before = settings));
    saveSettings({
      checkout: { onePage: true, guests: true, oneTimeCode: false },
      delivery: { ...DEFAULT_SETTINGS.delivery, fee: 49, freeFrom: 999, codFee: 20 },
      returns: { days: 7 },
    });
    asOwner<Offer>('POST', '/api/offers', { code: `T${unique()}`, kind: 'percent', value: 10 }).then(
      (made) => (offer = made),
    );
    const variants = ['M', 'L'].map((Size) => ({ options: { Size }, price: 1000, quantity: 5 }));
    cy.makeProduct({ title: `Kurta ${unique()}`, price: undefined, quantity: undefined, variants }).then(
      (made) => (kurta = made),
    );
  });

  afterEach(() => {
    saveSettings(before);
    asOwner('DELETE', `/api/offers/${offer._id}`);
  });

  it('takes a visitor on a phone from a product to an order in two pages and five fields, and to an exchange', () => {
    const pages = recordPages();
    onPhone();
    cy.visit(handlePath(kurta.handle));
    cy.findByRole('radio', { name: 'M' }).check({ force: true });
    pressButton('Buy Now');

    cy.findByRole('heading', { level: 1, name: 'Checkout' });
    expectAmounts({ 'Grand Total': '₹1,070.00' });
    orderButton().should(($button) =>
      expect($button.get(0).getBoundingClientRect().bottom).to.be.at.most(700),
    );
    fillIn(ADDRESS);
    expectValues({ City: 'Pune', State: 'Maharashtra' });
    fillIn({ 'Offer Code': ` ${offer.code?.toLowerCase()}` });
    pressButton('Apply');
    cy.findByRole('region', { name: 'Offers' }).should('contain.text', 'You save ₹100.');
    // The discount takes the goods below the amount from which delivery is free.
    cy.findByText('Add ₹99 more for free delivery');
    expectAmounts({
      'Delivery Charges': '₹49.00',
      'Cash on Delivery Fee': '₹20.00',
      'Grand Total': '₹1,014.00',
    });
    cy.checkScreen();
    onPhone();
    orderButton().click();

    cy.contains('main', 'Order Placed Successfully!').should('contain.text', '₹1,014.00');
    cy.location('pathname').then((link) => {
      expect(link).to.contain(ORDER_LINK_PREFIX);
      expect([...pages]).to.deep.equal([handlePath(kurta.handle), PATHS.checkout, link]);

      const orderUrl = `/api/orders/${link.slice(ORDER_LINK_PREFIX.length)}`;
      asOwner('POST', orderUrl, { orderStatus: 'Delivered' });
      cy.reload();
      pressButton('Exchange');
      cy.findByLabelText(`Exchange ${kurta.title} (M) for`).select('L');
      cy.findByLabelText('Reason').select('Too small');
      pressButton('Send Request');
      cy.findByText('Exchange requested');

      asOwner<OrderReturns>('GET', `${orderUrl}/return-requests`).then(({ requests: [request] }) =>
        asOwner('POST', `/api/return-requests/${request?._id}/approve`, {}),
      );
      cy.reload();
      follow(/^Replacement Order/);
      cy.location('pathname').should('not.equal', link);
      cy.findByRole('region', { name: 'Items' }).should('contain.text', `${kurta.title}Size: L`);
    });
  });
});
