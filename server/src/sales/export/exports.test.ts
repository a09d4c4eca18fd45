import type { Product } from '@haat/shared-contracts/catalog/product';
import { toPaise } from '@haat/shared-contracts/money';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { readSheet } from '../../catalog/import/sheets/read-sheet';
import { runHaat } from '../../testing/run-haat';
import { line, placeOrder, setStatus } from '../../testing/shopping';
import { openTestShop, type TestShop } from '../../testing/test-shop';

let t: TestShop;

beforeEach(async () => {
  t = await openTestShop();
});
afterEach(() => t.close());

const download = (what: string) =>
  t.app.inject({ url: `/api/exports/${what}`, headers: { 'x-auth-token': t.owner.token } });
const rowsOf = (csv: string) => parse<Record<string, string>>(csv, { bom: true, columns: true });

/** What opening and saving does to a cell that a spreadsheet takes for a formula, a number or a date. */
function savedBySpreadsheet(csv: string): string {
  const rewrite = (cell: string) => {
    if (/^[=+@-]/.test(cell)) return '#NAME?';
    if (/^\d+-\d+(-\d+)?$/.test(cell)) return '10-Aug';
    return cell !== '' && !Number.isNaN(Number(cell)) ? String(Number(Number(cell).toPrecision(11))) : cell;
  };
  return stringify(parse(csv, { bom: true }).map((cells) => cells.map(rewrite)));
}

async function makeAwkwardProducts(): Promise<Product[]> {
  const fields = [
    {
      title: '=1+1',
      sku: '00417',
      mrp: 999,
      description: 'One, "two"\r\nतीन',
      tax: { hsn: '0902', rate: 0.25 },
    },
    { title: '</script><b>x</b>', sku: '2026-03-31', brand: '@home', draft: true },
    {
      title: '+2 Reading Glasses',
      images: ['https://pictures.example/w_1,h_2/a.png', 'https://pictures.example/b.png'],
      details: { maker: '- Chashma, Pune', origin: 'India', netQuantity: '1', sizeChart: 'Size|Width\nS|12' },
      tax: { rate: 5, stepAbove: 2500, stepRate: 18 },
      variants: [
        { options: { Power: '+1.50', Age: '8-10' }, sku: '1E5', price: 499.5, quantity: 3 },
        { options: { Power: '-2.00', Age: '8-10' }, sku: '1234567890123456', price: 549, quantity: 0 },
      ],
    },
  ];
  const products = [];
  for (const each of fields) products.push(await t.makeProduct(each));
  return products;
}

/** What is empty is exported as a blank, which reads as nothing. */
function filled(fields: object) {
  const entries = Object.entries(fields).filter(([, value]) => (value ?? '') !== '');
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

test('products read back as they are stored, also after a spreadsheet has saved them', async () => {
  const products = await makeAwkwardProducts();
  const archived = await t.makeProduct({ title: 'Gone' });
  await t.call(t.owner, 'DELETE', `/api/products/${archived._id}`);
  const reply = await download('products');
  expect(reply.headers['content-disposition']).toMatch(/^attachment; filename="products-[\d-]+\.csv"$/);
  expect(reply.body).toMatch(
    /^\uFEFFSKU,Title,Brand,Category,Sub-category,Description,Price,MRP,Stock,Handle,/,
  );

  const expected = products.map(
    ({ _id, title, brand, description, images, draft, details, tax, variants }) => ({
      ...{ id: _id, title, brand, description, images, draft, subCategory: 'Shelf' },
      ...filled({ details: filled(details), tax: filled(tax) }),
      variants: variants.map((variant) => ({
        id: variant._id,
        sku: variant.sku,
        pricePaise: toPaise(variant.price),
        mrpPaise: variant.mrp ? toPaise(variant.mrp) : undefined,
        stock: variant.quantity,
        ...(variants.length > 1 && { options: variant.options }),
      })),
    }),
  );
  for (const csv of [reply.body, savedBySpreadsheet(reply.body)])
    expect(await readSheet(Buffer.from(csv))).toMatchObject({
      products: expected,
      problems: [],
      skipped: [],
    });
});

test("an order's lines add up to its totals, with India's time and what was returned", async () => {
  const [cap, hat] = [
    await t.makeProduct({ title: '=Cap', price: 10.1 }),
    await t.makeProduct({ price: 10.1 }),
  ];
  const buyer = await t.makePerson();
  const { data: order } = await placeOrder(t, buyer, [line(cap), line(hat)]);
  await placeOrder(t, buyer, [line(hat)]);
  await setStatus(t, order, 'Delivered');
  await t.call(t.owner, 'POST', `/api/orders/${order._id}/returns`, {
    lines: [{ variant: order.products[0].variant, count: 1 }],
    restock: true,
    refundNote: 'Cash',
  });
  const placed = {
    created_at: Date.parse('2026-03-31T19:00:00Z'),
    courier: 'Dak',
    tracking_number: '001234567890123',
  };
  await t.db.updateTable('orders').set(placed).where('id', '=', order._id).execute();

  const rows = rowsOf((await download('orders?status=Delivered&from=2026-04-01&to=2026-04-01')).body);
  const common = {
    'Placed (IST)': '2026-04-01 00:30',
    Status: 'Delivered',
    Buyer: buyer.username,
    'PIN code': '625001',
    Courier: 'Dak',
    'Tracking number': "'001234567890123",
  };
  expect(rows).toMatchObject([
    { ...common, Title: "'=Cap", Tax: '0.51', 'Line total': '10.61', 'Returned amount': '10.61' },
    { ...common, Title: 'Kettle', Tax: '0.5', 'Line total': '10.6', 'Returned amount': '0' },
  ]);
  expect(order).toMatchObject({ tax: 1.01, grandTotal: 21.21 });
  expect((await download('orders?from=2026-02-30')).statusCode).toBe(400);
});

test('the command writes every page to standard output, and each export is audited', async () => {
  await runHaat(t.env, 'seed', '--products', '510', '--orders', '205');
  const products = await runHaat(t.env, 'export', 'products');
  expect(products).toEqual({ code: 0, out: (await download('products')).body, err: '' });
  expect((await readSheet(Buffer.from(products.out))).products).toHaveLength(510);
  const orders = rowsOf((await runHaat(t.env, 'export', 'orders')).out);
  expect(new Set(orders.map((row) => row['Order ID'])).size).toBe(205);

  const log = t.db
    .selectFrom('audit_log')
    .select(['actor_name', 'action'])
    .where('action', 'like', '%.export');
  expect(await log.orderBy('seq').execute()).toEqual([
    { actor_name: 'haat export', action: 'product.export' },
    { actor_name: t.owner.username, action: 'product.export' },
    { actor_name: 'haat export', action: 'order.export' },
  ]);
});

test('the command names what it can export', async () => {
  expect(await runHaat(t.env, 'export', 'users')).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining('products or orders'),
  });
});
