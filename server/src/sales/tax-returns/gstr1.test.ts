import type { Product } from '@haat/shared-contracts/catalog/product';
import type { Order } from '@haat/shared-contracts/orders/order';
import { gstr1Rows } from '../../testing/gstr1';
import { openInvoicingShop, SELLER, type InvoicingShop } from '../../testing/invoicing';
import { line } from '../../testing/shopping';

const BUSINESS = { gstin: '27AAAAA0000A1Z2', businessName: '=Sample, "Stores"' };
const KERALA = { state: 'Kerala' };

let t: InvoicingShop;
beforeEach(async () => {
  t = await openInvoicingShop();
});
afterEach(() => t.close());

/** Runs a step with the clock at that time in India. */
async function at<Result>(time: string, step: () => Promise<Result>) {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.parse(`${time}+05:30`));
  return step().finally(() => clock.mockRestore());
}

async function deliver(time: string, goods: [Product, number][], address = {}) {
  const order = await t.order(goods, address);
  await at(time, () => t.move(order, 'Delivered'));
  return order;
}

const text = async (section: string, month = '2025-12') =>
  (await t.file(`/api/documents/gstr1?month=${month}&section=${section}`)).body.split('\r\n').slice(0, -1);
const rows = async (section: string, month?: string) => (await text(section, month)).slice(1);

test("each file has the offline tool's columns, and nothing before them", async () => {
  const hsn =
    'HSN,Description,UQC,Total Quantity,Total Value,Rate,Taxable Value,Integrated Tax Amount,Central Tax Amount,State/UT Tax Amount,Cess Amount';
  const headers = {
    b2b: 'GSTIN/UIN of Recipient,Receiver Name,Invoice Number,Invoice date,Invoice Value,Place Of Supply,Reverse Charge,Applicable % of Tax Rate,Invoice Type,E-Commerce GSTIN,Rate,Taxable Value,Cess Amount',
    b2cl: 'Invoice Number,Invoice date,Invoice Value,Place Of Supply,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount,E-Commerce GSTIN',
    b2cs: 'Type,Place Of Supply,Rate,Applicable % of Tax Rate,Taxable Value,Cess Amount,E-Commerce GSTIN',
    cdnr: 'GSTIN/UIN of Recipient,Receiver Name,Note Number,Note Date,Note Type,Place Of Supply,Reverse Charge,Note Supply Type,Note Value,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount',
    cdnur:
      'UR Type,Note Number,Note Date,Note Type,Place Of Supply,Note Value,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount',
    'hsn-b2b': hsn,
    'hsn-b2c': hsn,
    docs: 'Nature of Document,Sr. No. From,Sr. No. To,Total Number,Cancelled',
  };
  for (const [section, header] of Object.entries(headers)) expect(await text(section)).toEqual([header]);
});

test("a business's invoice and credit note have a row for each rate, and its name stays text", async () => {
  const [tea, fan] = [
    await t.goods({ price: 200 }, { hsn: '0902' }),
    await t.goods({ price: 1000 }, { rate: 18 }),
  ];
  const products = [line(fan, 1), line(tea, 2)];
  const order: Order = await t.send('POST', '/api/orders/place', { products, ...BUSINESS }, t.buyer);
  await at('2025-12-05T00:10', () => t.move(order, 'Delivered'));
  await at('2025-12-09T12:00', () =>
    t.takeBack(
      order,
      order.products.findIndex(({ _id }) => _id === tea._id),
      1,
    ),
  );
  const buyer = `27AAAAA0000A1Z2,"'=Sample, ""Stores"""`;
  expect(await rows('b2b')).toEqual([
    `${buyer},INV-2526-000001,05-Dec-2025,1600,33-Tamil Nadu,N,,Regular B2B,,5,400,0`,
    `${buyer},INV-2526-000001,05-Dec-2025,1600,33-Tamil Nadu,N,,Regular B2B,,18,1000,0`,
  ]);
  expect(await rows('cdnr')).toEqual([
    `${buyer},CN-2526-000001,09-Dec-2025,C,33-Tamil Nadu,N,Regular B2B,210,,5,200,0`,
  ]);
  expect(await rows('hsn-b2b')).toEqual([
    '0902,,PCS-PIECES,1,210,5,200,0,5,5,0',
    '8516,,PCS-PIECES,1,1180,18,1000,0,90,90,0',
  ]);
  expect([await rows('b2cs'), await rows('hsn-b2c')]).toEqual([[], []]);
});

test('only an invoice above ₹1,00,000 to another state stands alone, and its credit notes follow it', async () => {
  const above = await t.goods({ price: 47_619.06 });
  const small = await deliver(
    '2025-12-01T10:00',
    [[await t.goods({ price: 50_000 }, { rate: 0 }), 2]],
    KERALA,
  );
  const large = await deliver('2025-12-02T10:00', [[above, 2]], KERALA);
  await deliver('2025-12-03T10:00', [[above, 2]]);
  for (const order of [small, large]) await at('2026-01-01T00:00', () => t.takeBack(order, 0, 1));

  expect(await rows('b2cl')).toEqual(['INV-2526-000002,02-Dec-2025,100000.03,32-Kerala,,5,95238.12,0,']);
  expect(await rows('b2cs')).toEqual(['OE,32-Kerala,0,,100000,0,', 'OE,33-Tamil Nadu,5,,95238.12,0,']);
  expect(await rows('cdnur', '2026-01')).toEqual([
    expect.stringMatching(/^B2CL,CN-2526-000002,01-Jan-2026,C,32-Kerala,50000.0\d,,5,47619.06,0$/),
  ]);
  expect(await rows('b2cs', '2026-01')).toEqual(['OE,32-Kerala,0,,-50000,0,']);
  expect(await t.report('states', '2025-12')).toMatchObject([
    { 'Place of Supply': '32-Kerala', Supply: 'B2CL', 'Large Invoice': 'INV-2526-000002' },
    { 'Place of Supply': '32-Kerala', Supply: 'B2CS', 'Large Invoice': '' },
    { 'Place of Supply': '33-Tamil Nadu', Supply: 'B2CS' },
  ]);
});

test('a quarter runs from midnight to midnight in India, and a raised number starts a new range', async () => {
  for (const time of ['2025-09-30T23:59', '2025-10-01T00:00', '2025-11-15T10:00'])
    await deliver(time, [[t.kettle, 1]]);
  await at('2025-11-16T10:00', () => t.send('PUT', '/api/documents/numbering', { invoice: 50 }));
  for (const time of ['2025-12-31T23:59', '2026-01-01T00:00']) await deliver(time, [[t.kettle, 1]]);
  expect(await rows('docs', '2025-11&period=quarter')).toEqual([
    'Invoices for outward supply,INV-2526-000002,INV-2526-000003,2,0',
    'Invoices for outward supply,INV-2526-000050,INV-2526-000050,1,0',
  ]);
  expect(await t.send('GET', '/api/documents/totals?month=2025-11&period=quarter')).toMatchObject({
    from: '2025-10-01',
    to: '2025-12-31',
    invoices: { count: 3, taxable: 300.3, total: 315.33 },
  });
});

test('receipts are in no return, and two GSTINs are never mixed in one', async () => {
  const other = { ...SELLER, stateCode: '27', gstin: BUSINESS.gstin };
  for (const [day, seller] of [{ ...SELLER, gstin: '' }, SELLER, other].entries()) {
    await t.send('PUT', '/api/settings/seller', seller);
    await deliver(`2025-12-0${day + 1}T10:00`, [[t.kettle, day + 1]]);
  }
  await expect(gstr1Rows(t, 'b2cs', 'month=2025-12')).rejects.toThrow(`${SELLER.gstin}, ${other.gstin}`);
  expect(await rows('b2cs', `2025-12&gstin=${SELLER.gstin}`)).toEqual(['OE,33-Tamil Nadu,5,,200.2,0,']);
  expect(await t.send('GET', '/api/documents/totals?month=2025-12')).toMatchObject({
    receipts: { count: 1 },
    returns: [
      { gstin: SELLER.gstin, taxable: 200.2 },
      { gstin: other.gstin, taxable: 300.3, igst: 15.02 },
    ],
  });
});
