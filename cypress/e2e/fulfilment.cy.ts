/** An order from the checkout to the door, as its buyer and the merchant see it. */

import type { Dashboard } from '@haat/shared-contracts/dashboard/dashboard';
import type { OrderDocument, OrderPapers } from '@haat/shared-contracts/invoices/documents';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { formatRupees } from '@haat/shared-contracts/money';
import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { manageOrderPath, orderPath, PATHS, stockHistoryPath } from '@haat/shared-contracts/paths';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import type { Account } from '../support/accounts';
import { saveCart } from '../support/cart';
import { fillIn } from '../support/forms';
import { dismissNotice, expectDetails, pressButton } from '../support/steps';

const SELLER = { legalName: 'Test Traders', address: 'Pune', stateCode: '27', gstin: '27AAAAA0000A1Z2' };
const GST = { hsn: '8516', rate: 18, stepAbove: null, stepRate: null };
const TRACKING = { Courier: 'India Post', 'Tracking Number': 'EE123456789IN' };

/** Three at ₹100.10, and 18% of that. */
const GRAND_TOTAL = 354.35;
const DUE = '₹354.35';

let merchant: Account;
let buyer: Account;
let product: Product;
let order: Order;
/** The shop is shared with other specs, so its figures are compared with these. */
let earlier: Dashboard;

const panel = (name: string) => cy.findByRole('region', { name });
const headline = (label: string) => cy.contains('main dt', label).next();

function visitAs(account: Account, path: string): void {
  cy.logIn(account);
  cy.visit(path);
}

function mail(state: string): Cypress.Chainable<string> {
  return cy.mailTo(buyer.email, `Order ${orderReference(order._id)} has been ${state}`).its('text');
}

function setStatus(status: OrderStatus): void {
  cy.findByLabelText('Order Status').select(status);
  pressButton('Update');
  if (status === 'Delivered') pressButton('Mark as Delivered');
  dismissNotice('Order Status Updated Successfully!');
  panel('Timeline').should('contain.text', status);
}

function documents(): Cypress.Chainable<OrderDocument[]> {
  return cy.api<OrderPapers>(buyer, 'GET', `/api/orders/${order._id}/documents`).its('documents');
}

function expectPdf(button: string, pathname: string, fileName: string): void {
  cy.intercept({ pathname, times: 1 }).as(fileName);
  pressButton(button);
  cy.wait(`@${fileName}`)
    .its('response.headers')
    .should('include', {
      'content-type': 'application/pdf',
      'content-disposition': `attachment; filename="${fileName}.pdf"`,
    });
}

function download(name: string, { _id, number }: OrderDocument): void {
  cy.contains('main li', `${name} ${number}`).should('contain.text', DUE);
  expectPdf(`Download PDF of ${name} ${number}`, `/api/orders/${order._id}/documents/${_id}`, number);
}

function expectStock(pieces: number, reason: string): void {
  visitAs(merchant, stockHistoryPath(product._id));
  cy.get('main').should('contain.text', `${product.title} · ${pieces} in stock`);
  cy.contains('tr', reason).should('contain.text', orderReference(order._id));
}

/** What the order adds to the dashboard. */
function expectDashboard({ sales = 0, cash = 0, parcels = 0, rejected = 0 }): void {
  const figure = (label: string) => headline(label).find('strong');
  visitAs(merchant, PATHS.dashboard);
  figure('Sales').should('have.text', formatRupees(earlier.sales.amount + sales));
  figure('Cash to Collect').should('have.text', formatRupees(earlier.cashToCollect.amount + cash));
  if (parcels === 0) return;
  const [refused, all] = [earlier.rejections.rejected + rejected, earlier.rejections.parcels + parcels];
  headline('Rejection Rate')
    .find('a')
    .invoke('text')
    .should('match', new RegExp(`^${refused.toLocaleString('en-IN')} of ${all.toLocaleString('en-IN')} `));
}

function placeOrder(): void {
  saveCart(buyer, [product, 3]);
  visitAs(buyer, PATHS.cart);
  cy.findByRole('link', { name: 'Checkout' }).click();
  panel('Shipping Address').should('contain.text', 'Pune');
  pressButton('Place Order');
  cy.findByRole('heading', { level: 1, name: 'Order Placed Successfully!' });
  cy.api<Order[]>(buyer, 'GET', '/api/orders/me').then(([placed]) => (order = placed as Order));
}

function packAndDispatch(): void {
  mail('placed').should('contain', `3 × ${product.title}`).and('contain', `Grand Total: ${DUE}`);
  expectStock(7, 'Ordered');
  expectDashboard({ sales: GRAND_TOTAL, cash: GRAND_TOTAL });

  cy.visit(manageOrderPath(order._id));
  panel('Documents').should('contain.text', 'once the order is dispatched');
  expectPdf('Packing Slip', '/api/packing-slips', 'packing-slips');
  fillIn(TRACKING);
  setStatus('Dispatched');
  panel('Documents').should('contain.text', 'Tax Invoice');
  mail('dispatched').should('contain', `keep ${DUE} ready`).and('contain', TRACKING['Tracking Number']);
}

describe('an order', () => {
  let ownSeller: ShopSettings['seller'];
  let ownTax: ShopSettings['tax'];

  before(() => {
    cy.makeUser('superAdmin').then((made) => {
      merchant = made;
      cy.api<ShopSettings>(merchant, 'GET', '/api/settings').then(({ seller, tax }) => {
        [ownSeller, ownTax] = [seller, tax];
      });
      cy.api(merchant, 'PUT', '/api/settings/seller', SELLER);
      cy.api(merchant, 'PUT', '/api/settings/tax', { pricesIncludeTax: false, existingPrices: 'keep' });
    });
  });

  after(() => {
    cy.owner().then((owner) => {
      cy.api(owner, 'PUT', '/api/settings/seller', ownSeller);
      cy.api(owner, 'PUT', '/api/settings/tax', { ...ownTax, existingPrices: 'keep' });
    });
  });

  beforeEach(() => {
    cy.makeProduct({ price: 100.1, tax: GST }).then((made) => (product = made));
    cy.makeUser().then((made) => {
      buyer = made;
      // A rejection counts against the number, so it must be no other spec's.
      cy.makeAddress(buyer, { mobile: String(Cypress._.random(7e9, 8e9 - 1)) });
    });
    cy.api<Dashboard>(merchant, 'GET', '/api/dashboard').then((figures) => (earlier = figures));
    cy.then(placeOrder);
    cy.then(packAndDispatch);
  });

  it('is delivered: one invoice, the stock gone and the cash collected', () => {
    setStatus('Delivered');
    mail('delivered').should('contain', orderPath(order._id));

    visitAs(buyer, orderPath(order._id));
    expectDetails(TRACKING);
    panel('Timeline').should('contain.text', 'Delivered');
    documents().then((all) => {
      expect(all).to.have.length(1);
      expect(all[0]).to.include({
        kind: 'invoice',
        total: 300.3,
        tax: 54.06,
        roundOff: -0.01,
        grandTotal: GRAND_TOTAL,
      });
      download('Tax Invoice', all[0] as OrderDocument);
    });

    expectStock(7, 'Ordered');
    expectDashboard({ sales: GRAND_TOTAL, parcels: 1 });
  });

  it('is rejected: a credit note against its invoice, the stock back and no sale', () => {
    setStatus('Rejected');
    panel('Buyer').should('contain.text', '1 rejected parcel');
    panel('Documents').should('contain.text', 'Credit Note');

    visitAs(buyer, orderPath(order._id));
    documents().then((all) => {
      expect(all.map(({ kind }) => kind)).to.eql(['invoice', 'credit-note']);
      const [invoice, credit] = all as [OrderDocument, OrderDocument];
      expect(credit).to.include({
        against: invoice.number,
        tax: 54.06,
        roundOff: -0.01,
        grandTotal: GRAND_TOTAL,
      });
      panel('Documents').should('contain.text', `Against ${invoice.number}`);
      download('Tax Invoice', invoice);
      download('Credit Note', credit);
    });
    cy.checkScreen();

    expectStock(10, 'Cancelled or rejected');
    expectDashboard({ parcels: 1, rejected: 1 });
  });
});
