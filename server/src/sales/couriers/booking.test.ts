import type { Layout } from '@haat/shared-contracts/couriers/couriers';
import { toPaise } from '@haat/shared-contracts/money';
import { parse } from 'csv-parse/sync';
import { ref, sendFile } from '../../testing/courier-files';
import { openInvoicingShop, type InvoicingShop } from '../../testing/invoicing';
import { editProduct, line } from '../../testing/shopping';

let t: InvoicingShop;
beforeAll(async () => (t = await openInvoicingShop()));
afterAll(() => t.close());

async function sheet(layout: string, ...orders: { _id: string }[]): Promise<Record<string, string>[]> {
  const reply = await t.file(
    `/api/couriers/booking-sheet?layout=${layout}&orders=${orders.map(({ _id }) => _id).join()}`,
  );
  if (reply.statusCode !== 200) throw new Error(reply.json().msg);
  return parse(reply.body, { bom: true, columns: true });
}

async function editLayout(id: string, change: (layout: Layout) => object) {
  const layout = (await t.send('GET', '/api/couriers/layouts')).find(({ _id }: Layout) => _id === id);
  return t.send('PUT', `/api/couriers/layouts/${id}`, { ...layout, ...change(layout) });
}

const packed = (weight: number, packedSize: string, fields = {}) =>
  t.goods({ weight, details: { packedSize }, ...fields });

test("Shiprocket's sheet has a row for each item, each with the whole parcel's weight and size", async () => {
  const kurta = await packed(350, '30 x 20 x 2.5', { sku: '00417', title: '=Kurta', price: 500 });
  const lamp = await packed(1200, '25×25×10 cm');
  const order = await t.order(
    [
      [kurta, 2],
      [lamp, 1],
    ],
    { name: 'Test Middle Name', mobile: '+91 98765 43210' },
  );
  const rows = await sheet('shiprocket', order);
  expect(Object.keys(rows[0] ?? {})).toHaveLength(55);
  const parcel = {
    '*Order Id': ref(order),
    'Order Date as dd-mm-yyyy hh:MM': expect.stringMatching(/^\d\d-\d\d-\d{4} \d\d:\d\d$/),
    '*Channel': 'Custom',
    '*Payment Method(COD/Prepaid)': 'COD',
    '*Customer First Name': 'Test Middle',
    'Customer Last Name': 'Name',
    '*Customer Mobile': '9876543210',
    '*Shipping Address Line 1': '4B, Temple Street',
    '*Shipping Address Postcode': '625001',
    '*Length (cm)': '30',
    '*Breadth (cm)': '25',
    '*Height (cm)': '15',
    '*Weight Of Shipment(kg)': '1.9',
  };
  expect(rows).toMatchObject([
    {
      ...parcel,
      '*Master SKU': '00417',
      '*Product Name': "'=Kurta",
      '*Product Quantity': '2',
      '*Selling Price(Per Unit Item, Inclusive of Tax)': '525',
    },
    { ...parcel, '*Master SKU': expect.stringMatching(/^V-/), 'HSN Code': '8516' },
  ]);
});

test("the items, charges and discount in Shiprocket's sheet come to the cash to collect, to the paisa", async () => {
  await t.send('PUT', '/api/settings/delivery', { fee: 49, codFee: 25, roundToRupee: true });
  await t.send('POST', '/api/offers', { code: 'BOOK', kind: 'percent', value: 13 });
  for (const [price, count, coupon] of [
    [100.1, 3],
    [23.9, 7, 'BOOK'],
    [333.33, 2],
    [99.29, 1],
  ] as const) {
    const products = [
      line(await packed(100, '10 x 10 x 1', { price }), count),
      line(await packed(50, '5 x 5 x 1')),
    ];
    const order = await t.send('POST', '/api/orders/place', { products, coupon }, t.buyer);
    const rows = await sheet('shiprocket', order);
    const paise = (header: string, row = rows[0]) => toPaise(Number(row?.[header]));
    const items = rows.map(
      (row) =>
        paise('*Selling Price(Per Unit Item, Inclusive of Tax)', row) * Number(row['*Product Quantity']),
    );
    const charges = paise('Shipping Charges(Per Order)') + paise('COD Charges(Per Order)');
    expect(items.reduce((a, b) => a + b) + charges - paise('Total Discount (Per Order)')).toBe(
      toPaise(order.grandTotal),
    );
  }
  await t.send('PUT', '/api/settings/delivery', {});
});

test('a required weight or size is never guessed: it comes from the product, or from the layout', async () => {
  const bare = await t.goods({ title: 'Bare Jug' });
  const order = await t.order([[bare, 2]]);
  await expect(sheet('shiprocket', order)).rejects.toThrow(
    /packed size for "Bare Jug".*weight for "Bare Jug"/,
  );
  await editLayout('shiprocket', () => ({ defaultWeight: 400, defaultSize: '20 x 15 x 4' }));
  expect(await sheet('shiprocket', order)).toMatchObject([
    { '*Weight Of Shipment(kg)': '0.8', '*Height (cm)': '8' },
  ]);
  await editProduct(t, bare, { weight: 900 });
  expect(await sheet('shiprocket', order)).toMatchObject([{ '*Weight Of Shipment(kg)': '1.8' }]);
  await t.call(t.owner, 'DELETE', '/api/couriers/layouts/shiprocket');
  await expect(sheet('shiprocket', order)).rejects.toThrow(/packed size/);
  expect(await editProduct(t, bare, { details: { packedSize: '30 x 20' } })).toMatchObject({
    status: 400,
    data: { field: 'details.packedSize' },
  });
});

test("Delhivery's sheet asks for the pickup location once, and gives grams and the cash", async () => {
  const order = await t.order([[await packed(350, '30 x 20 x 5'), 3]]);
  await expect(sheet('delhivery', order)).rejects.toThrow('Delhivery needs "*Pickup Location Name"');
  await editLayout('delhivery', ({ columns }) => ({
    columns: columns.map((column) =>
      column.header.includes('Pickup') ? { ...column, text: 'Godown' } : column,
    ),
  }));
  expect(await sheet('delhivery', order)).toMatchObject([
    {
      '*Pickup Location Name': 'Godown',
      '*Transport Mode': 'Surface',
      'COD Amount': '315.32',
      'Weight (gm)': '1050',
    },
  ]);
  await t.move(order, 'Dispatched');
  await expect(sheet('delhivery', order)).rejects.toThrow(`Untick ${ref(order)} (Dispatched)`);
});

test('any other courier is mapped from its blank template, and its sheet has the orders that wait to be booked', async () => {
  const { data: columns } = await sendFile(t, '/api/couriers/templates', [
    'Fill in one row for each parcel',
    'Order No*;Consignee Name*;Consignee Phone;Shipping State;Pincode;Collectable Amount;Weight (kg);Weight;Service',
  ]);
  expect(columns.map(({ field }: { field: string }) => field)).toEqual([
    'reference',
    'name',
    'mobile',
    'state',
    'pinCode',
    'codAmount',
    'weightKg',
    '',
    '',
  ]);
  const trackingUrl = 'https://swift.example/t/{number}';
  const layout = await t.send('POST', '/api/couriers/layouts', { name: 'Swift', trackingUrl, columns });
  const [waiting, booked] = [
    await t.order([
      [t.kettle, 1],
      [await t.goods(), 1],
    ]),
    await t.order(),
  ];
  expect(
    await t.send('PUT', `/api/orders/${booked._id}/tracking`, {
      courier: 'swift air',
      trackingNumber: 'A/1',
    }),
  ).toMatchObject({ trackingUrl: 'https://swift.example/t/A%2F1' });
  const references = (await sheet(layout._id)).map((row) => row['Order No*']);
  expect(references.filter((each) => each === ref(waiting) || each === ref(booked))).toEqual([ref(waiting)]);
  expect((await t.send('GET', '/api/parcels/counts'))['to-book']).toBe(references.length);
});

test.each([
  ['name', { name: 'shiprocket' }],
  ['trackingUrl', { trackingUrl: 'javascript:alert({number})' }],
  ['trackingUrl', { trackingUrl: 'https://swift.example/track' }],
  ['columns', { columns: [{ header: 'Name', field: 'name' }] }],
])('a layout with a wrong %s is refused', async (field, wrong) => {
  const body = { name: 'Other', columns: [{ header: 'Order', field: 'reference' }], ...wrong };
  expect(await t.call(t.owner, 'POST', '/api/couriers/layouts', body)).toMatchObject({
    status: 400,
    data: { field },
  });
});

test('a refused parcel that is reopened waits to be booked, until it has a new tracking number', async () => {
  const order = await t.order([[await packed(350, '30 x 20 x 5'), 1]]);
  const columns = [{ header: 'Order', field: 'reference' }];
  const layout = await t.send('POST', '/api/couriers/layouts', { name: 'Again', columns });
  const waits = async () => (await sheet(layout._id)).some((row) => row.Order === ref(order));
  const report = (trackingNumber: string, status: string) =>
    sendFile(t, '/api/couriers/reports', [
      'Order ID,AWB,Status',
      `${ref(order)},${trackingNumber},${status}`,
    ]);
  await report('FIRST1', 'RTO Delivered');
  await t.move(order, 'Processing');
  expect(await waits()).toBe(true);
  await report('SECOND2', 'Ready to ship');
  expect(await waits()).toBe(false);
});
