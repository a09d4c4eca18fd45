import type { Order } from '@haat/shared-contracts/orders/order';
import { openInvoicingShop, SELLER, type InvoicingShop } from '../../testing/invoicing';
import { printedBy } from '../../testing/printed';
import { UNKNOWN_ID } from '../../testing/shopping';

const IN_CHANDIGARH = { ...SELLER, stateCode: '04', gstin: '04AAAAA0000A1ZA' };

let t: InvoicingShop;
beforeAll(async () => {
  t = await openInvoicingShop();
});
beforeEach(() => t.send('PUT', '/api/settings/seller', SELLER));
afterAll(() => t.close());

const invoiceUrl = (order: Order) => `/api/orders/${order._id}/invoice`;
const textOf = async (url: string) => (await printedBy(() => t.file(url))).text;

async function dispatched(...args: Parameters<InvoicingShop['order']>) {
  const order = await t.order(...args);
  await t.move(order, 'Dispatched');
  return order;
}

test('an invoice is for its buyer and super admins, from dispatch on', async () => {
  const order = await t.order();
  expect((await t.file(invoiceUrl(order), t.buyer)).json().msg).toBe(
    'An order has no invoice until it is dispatched',
  );
  await t.move(order, 'Dispatched');
  const { headers, body } = await t.file(invoiceUrl(order), t.buyer);
  expect([headers['content-type'], body.slice(0, 5)]).toEqual(['application/pdf', '%PDF-']);

  const [invoice] = await t.documents(order);
  const [list, admin] = [`/api/orders/${order._id}/documents`, await t.makePerson('admin')];
  for (const url of [invoiceUrl(order), list, `${list}/${invoice?._id}`]) {
    expect((await t.file(url, admin)).statusCode).toBe(404);
  }
  expect((await t.file(`/api/orders/${(await t.order())._id}/documents/${invoice?._id}`)).statusCode).toBe(
    404,
  );
});

test('an invoice has the particulars of Rule 46, with equal halves and a round-off', async () => {
  const order = await dispatched([[t.kettle, 1]], { name: 'लक्ष्मी त्रिपाठी' });
  const text = await textOf(invoiceUrl(order));
  for (const part of [
    'TAX INVOICE',
    `Test Traders\n1 Market Road, Madurai\nState: Tamil Nadu (33)\nGSTIN: ${SELLER.gstin}`,
    `No. ${(await t.documents(order))[0]?.number}\nDate: `,
    `${t.buyer.username}\n4B, Temple Street`,
    'लक्ष्मी त्रिपाठी\n4B, Temple Street',
    'Place of supply: Tamil Nadu (33)\nTax payable on reverse charge: No',
    'Kettle\n8516\n1 PCS\n100.10\n100.10\n2.50\n2.5%\n2.50\n2.5%\n105.10',
    'CGST\n₹2.50\nSGST\n₹2.50\nRound off\n₹0.01\nTotal\n₹105.11',
    'For Test Traders\nAuthorised Signatory',
  ]) {
    expect(text).toContain(part);
  }
});

test.each([
  [SELLER, 'Kerala', ['IGST']],
  [IN_CHANDIGARH, 'chandigarh', ['CGST', 'UTGST']],
  [IN_CHANDIGARH, 'Ladakh', ['IGST']],
  [{ ...SELLER, gstin: '' }, 'Nowhere', []],
])('names only the taxes that apply: case %#', async (seller, state, taxes) => {
  await t.send('PUT', '/api/settings/seller', seller);
  const text = await textOf(invoiceUrl(await dispatched(undefined, { state })));
  expect([...new Set(text.match(/\w*GST\b/g))]).toEqual(taxes);
  expect(text).toContain(seller.gstin ? 'Total\n₹315.32' : 'Total\n₹300.30');
});

test('a document is the same file after the settings, the product and the order have changed', async () => {
  const product = await t.goods({ title: 'सूती कुर्ता, café' });
  const order = await dispatched([[product, 1]]);
  const before = (await t.file(invoiceUrl(order))).rawPayload;
  await t.send('PUT', '/api/settings/seller', { ...IN_CHANDIGARH, legalName: 'Another' });
  await t.send('PUT', `/api/products/${product._id}`, { title: 'Renamed', price: 5 });
  await t.move(order, 'Rejected');
  const [invoice, credit] = await t.documents(order);
  const text = await textOf(`/api/orders/${order._id}/documents/${credit?._id}`);
  expect(text).toContain(`Against: ${invoice?.number}`);
  expect(text).toContain('For Test Traders');
  expect((await t.file(invoiceUrl(order))).rawPayload.equals(before)).toBe(true);
});

test('titles stay plain text on invoices and slips, and names in spreadsheets', async () => {
  const titles = ['</script><b>x</b>', '=1+1', '+2 Reading Glasses', ') Tj (\\'];
  await t.db.updateTable('users').set({ username: '=1+1' }).where('id', '=', t.buyer._id).execute();
  const order = await dispatched(
    await Promise.all(titles.map(async (title) => [await t.goods({ title }), 1])),
  );
  for (const url of [invoiceUrl(order), `/api/packing-slips?orders=${order._id}`]) {
    expect((await textOf(url)).split('\n')).toEqual(expect.arrayContaining(titles));
  }
  expect((await t.report('documents')).at(-1)?.Buyer).toMatch(/^[^=+@-]+=1\+1$/);
});

test('a long invoice repeats its header, and numbers its pages', async () => {
  const long = await Promise.all(
    Array.from({ length: 4 }, () => t.goods({ title: 'W'.repeat(300), price: 1e7 })),
  );
  const order = await dispatched(long.map((product) => [product, 1000]));
  const { text, runs } = await printedBy(() => t.file(invoiceUrl(order)));
  expect(text.match(/^Description$/gm)).toHaveLength(2);
  expect(text.match(/Page \d of \d/g)).toEqual(['Page 1 of 2', 'Page 2 of 2']);
  expect(Math.max(...runs.map(({ right }) => right))).toBeLessThan(560);
});

test('slips show where each parcel goes, and ask for money only while it is owed', async () => {
  const [open, cancelled] = [await t.order(), await t.order()];
  await t.db.updateTable('orders').set({ courier: 'India Post' }).where('id', '=', open._id).execute();
  await t.move(cancelled, 'Cancelled');
  const text = await textOf(`/api/packing-slips?orders=${open._id},${cancelled._id},${open._id}`);
  expect(text.match(/Amount to collect\n.*|Nothing to collect/g)).toEqual([
    'Amount to collect\n₹315.32',
    'Nothing to collect',
  ]);
  for (const part of ['Test Recipient', 'Mobile: 9876543210', 'Test Traders', 'Courier: India Post']) {
    expect(text).toContain(part);
  }
});

test.each([
  [400, `/api/packing-slips?orders=${Array(101).fill(UNKNOWN_ID).join()}`],
  [404, `/api/packing-slips?orders=${UNKNOWN_ID}`],
  [400, '/api/documents/monthly?report=states&month=2026-13'],
  [400, '/api/documents/monthly?report=constructor&month=2026-12'],
])('refuses a bad request for a file with %i: case %#', async (status, url) => {
  expect((await t.file(url)).statusCode).toBe(status);
});
