import type { OrderCash } from '@haat/shared-contracts/cash/cash';
import type { Order } from '@haat/shared-contracts/orders/order';
import { unique } from '../support/sample-data';
import { chooseFile, pressButton } from '../support/steps';

const ORDERS = 50;
const REFUSED = 5;

interface Booked {
  reference: string;
  awb: string;
  cash: number;
}

/** Does what the courier does with a booking sheet: gives each order a number, and works out its cash. */
function book(csv: string): Booked[] {
  const [headers = [], ...rows] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
  const run = Date.now();
  return rows.map((cells, index) => {
    const figure = (name: string) => Number(cells[headers.findIndex((header) => header.includes(name))]);
    expect([figure('Weight Of Shipment'), figure('Height')]).to.deep.equal([0.7, 10]);
    const charges = figure('Shipping Charges') + figure('COD Charges') - figure('Total Discount');
    const cash = figure('Selling Price') * figure('Product Quantity') + charges;
    return { reference: cells[0] ?? '', awb: `T${run}${index}`, cash };
  });
}

function upload(name: string, lines: string[]) {
  chooseFile(name, Cypress.Buffer.from(lines.join('\r\n')));
}

function apply(name: string, lines: string[], what: string) {
  upload(name, lines);
  pressButton(`Apply ${what}`);
  cy.contains('[role=status]', `${name}: ${what} applied.`, { timeout: 30_000 });
}

const report = (parcels: Booked[], statusAt: (index: number) => string) => [
  'Order ID,Status,Courier Company,AWB Code',
  ...parcels.map(({ reference, awb }, index) => `${reference},${statusAt(index)},Test Express,${awb}`),
];

describe('couriers and cash by file', () => {
  it('takes 50 orders from placed to booked, dispatched, delivered or refused, and paid, with no typing', () => {
    const title = `Parcel${unique()}`;
    cy.makeProduct({
      title,
      price: 249.5,
      quantity: 200,
      weight: 350,
      details: { packedSize: '30 x 20 x 5' },
    }).then((product) =>
      cy.makeUser().then((buyer) => {
        // A number of its own, as refused parcels count against everyone who shares it.
        cy.makeAddress(buyer, { mobile: `7${String(Date.now()).slice(-9)}` });
        Cypress._.times(ORDERS, () => cy.makeOrder(buyer, [product], 2));
      }),
    );
    const listed = <Item>(path: string) =>
      cy.owner().then((owner) => cy.api<Item[]>(owner, 'GET', `${path}?q=${title}`));
    const expectStatuses = (counts: Record<string, number>) =>
      listed<Order>('/api/orders/all').then((orders) =>
        expect(Cypress._.countBy(orders, 'orderStatus')).to.deep.equal(counts),
      );

    cy.logInAs('superAdmin');
    cy.visit(`/orders/admin?q=${title}`);
    cy.get('tbody tr').last().scrollIntoView();
    cy.get('tbody tr').should('have.length', ORDERS);
    cy.contains('label', 'Select all shown').find('input').check();
    cy.contains('a', /^Book$/).click();
    pressButton('Download Booking Sheet');

    cy.readFile(`${Cypress.config('downloadsFolder')}/shiprocket-booking.csv`).then((csv: string) => {
      const parcels = book(csv);
      expect(parcels).to.have.length(ORDERS);
      apply(
        'booked.csv',
        report(parcels, () => 'READY TO SHIP'),
        '50 changes',
      );
      expectStatuses({ Processing: ORDERS });
      apply(
        'picked.csv',
        report(parcels, () => 'PICKED UP'),
        '50 changes',
      );
      expectStatuses({ Dispatched: ORDERS });
      apply(
        'tried.csv',
        report(parcels, (index) => (index < REFUSED ? 'UNDELIVERED' : 'DELIVERED')),
        '50 changes',
      );

      const { reference, awb } = parcels[0] as Booked;
      cy.contains('table[aria-label="To Ring Today"] tr', reference)
        .contains('a', awb)
        .should('have.attr', 'href', `https://shiprocket.co/tracking/${awb}`);
      cy.hideNotices();
      cy.scrollTo('top', { ensureScrollable: false });
      cy.checkScreen();
      apply(
        'back.csv',
        report(parcels, (index) => (index < REFUSED ? 'RTO DELIVERED' : 'DELIVERED')),
        '5 changes',
      );
      expectStatuses({ Delivered: ORDERS - REFUSED, Rejected: REFUSED });

      const paid = parcels.slice(REFUSED);
      const remittance = [
        'AWB,Order Id,Remitted Amount,CRF ID',
        ...paid.map((parcel) => `${parcel.awb},${parcel.reference},${parcel.cash.toFixed(2)},1`),
      ];
      cy.visit('/cash/admin');
      cy.contains('h1', 'Cash');
      apply('cash.csv', remittance, '45 payments');
      upload('again.csv', remittance);
      cy.contains('[role=status]', 'again.csv: nothing to change.');
      pressButton('Close');
      listed<OrderCash>('/api/cash/orders').then((orders) =>
        expect(Cypress._.countBy(orders, 'state')).to.deep.equal({ paid: ORDERS - REFUSED }),
      );
      cy.contains('nav[aria-label=Totals] a', /^Paid/).click();
      cy.contains('tr', (paid.at(-1) as Booked).reference).should('contain.text', '₹523.95');
      cy.hideNotices();
      cy.scrollTo('top', { ensureScrollable: false });
      cy.checkScreen();
    });
  });
});
