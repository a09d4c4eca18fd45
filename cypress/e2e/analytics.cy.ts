import { expectPath, press } from '../support/forms';
import { pressButton } from '../support/steps';

const setIds = (ids: object) =>
  cy.owner().then((owner) => cy.api(owner, 'PUT', '/api/settings/analytics', ids));

/** The companies' scripts are empty here, so what they would be told stays in their queues. */
function expectEvents(check: (google: unknown[][], meta: unknown[][]) => void): void {
  cy.window().should((page) => {
    const { dataLayer = [], fbq } = page as { dataLayer?: IArguments[]; fbq?: { queue: unknown[][] } };
    check(
      dataLayer.map((command) => [...command]).filter(([kind]) => kind === 'event'),
      (fbq?.queue ?? []).filter(([kind, name]) => kind === 'track' && name !== 'PageView'),
    );
  });
}

beforeEach(() => {
  cy.intercept(/googletagmanager\.com|facebook\.net/, {
    body: '',
    headers: { 'content-type': 'text/javascript' },
  }).as('script');
  setIds({ googleId: 'G-AB12CD34', metaPixelId: '123456789012345' });
});
afterEach(() => setIds({}));

it('after a yes, a purchase is reported step by step, at what the buyer pays', () => {
  cy.logInAs('shopper').then((buyer) => cy.makeAddress(buyer));
  cy.makeProduct({ price: 100 }).then(({ handle, variants: [variant] }) => {
    cy.visit(`/products/${handle}`);
    cy.contains('tell Google and Meta');
    cy.checkScreen();
    cy.get('@script.all').should('have.length', 0);
    pressButton('Allow');
    cy.get('@script.all').should('have.length', 2);
    pressButton('Add To Cart');
    cy.findByRole('link', { name: 'View Cart' }).click();
    cy.contains('main a, main button', 'Checkout').click();
    press('Place Order');
    expectPath('/orders/details');
    expectEvents((google, meta) => {
      expect(google.map(([, name]) => name)).to.deep.equal([
        'view_item',
        'add_to_cart',
        'begin_checkout',
        'purchase',
      ]);
      expect(meta.map(([, name]) => name)).to.deep.equal([
        'ViewContent',
        'AddToCart',
        'InitiateCheckout',
        'Purchase',
      ]);
      expect(google[3][2]).to.nested.include({
        value: 105,
        currency: 'INR',
        'items[0].item_id': variant._id,
      });
    });
  });
});

it('a no is remembered, and a yes can be taken back', () => {
  cy.makeProduct().then(({ handle }) => cy.visit(`/products/${handle}`));
  pressButton('Decline');
  cy.reload();
  pressButton('Change Your Cookie Choice');
  cy.get('@script.all').should('have.length', 0);
  pressButton('Allow');
  pressButton('Change Your Cookie Choice');
  pressButton('Decline');
  pressButton('Add To Cart');
  cy.notice('Item Added To Cart');
  expectEvents((google, meta) => expect([google.length, meta.length]).to.deep.equal([1, 1]));
});

it("neither company's script runs for staff, or beside a reset link or an order's link", () => {
  localStorage.setItem('haat.consent', 'yes');
  cy.visit('/users/reset-password#secret');
  cy.contains('Ask for a New Link');
  cy.visit('/track/unknown#secret');
  cy.contains('Order Not Found');
  cy.logInAs('admin');
  cy.visit('/products/fashion');
  cy.findByRole('button', { name: 'Account menu' });
  cy.get('@script.all').should('have.length', 0);
  cy.logInAs('shopper');
  cy.visit('/products/fashion');
  cy.get('@script.all').should('have.length', 2);
});
