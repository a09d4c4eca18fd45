import type { Order } from '@haat/shared-contracts/orders/order';
import { checkShop } from '../../ops/check/check-shop';
import { DAY_MS } from '../../platform/database/india-time';
import { outcomes, ref, sendFile, type TestFile } from '../../testing/courier-files';
import { openInvoicingShop, type InvoicingShop } from '../../testing/invoicing';
import { workbook } from '../../testing/sheets';
import { everythingStored, stockOf } from '../../testing/stored';

let t: InvoicingShop;
beforeAll(async () => (t = await openInvoicingShop()));
afterAll(() => t.close());

const HEADER = 'Order ID,Status,Courier Company,AWB Code,Latest NDR Reason';
const awb = (order: Order) => `X${order._id.slice(0, 10).toUpperCase()}`;
const row = (order: Order, status: string, number = awb(order)) =>
  `${ref(order)},${status},Xpressbees,${number},Door locked`;
const preview = (file: TestFile, query = '') =>
  sendFile(t, `/api/couriers/reports/preview?layout=shiprocket&${query}`, file);
const apply = (file: TestFile, query = '') =>
  sendFile(t, `/api/couriers/reports?layout=shiprocket&${query}`, file);
const report = async (...rows: string[]) => outcomes(await apply([HEADER, ...rows]));
const stored = (order: Order): Promise<Order> => t.send('GET', `/api/orders/${order._id}`);
const idsIn = async (list: string) =>
  (await t.send('GET', `/api/parcels?list=${list}`)).map(({ _id }: Order) => _id);

async function after(...statuses: string[]): Promise<string> {
  const order = await t.order();
  for (const status of statuses) await report(row(order, status));
  const { orderStatus, parcelState } = await stored(order);
  return [orderStatus, parcelState].filter(Boolean).join(', ');
}

test('a preview changes nothing, applying does what it showed, and the same file again changes nothing', async () => {
  const order = await t.order();
  const file = [HEADER, row(order, 'PICKED UP'), row(order, 'PICKED UP')];
  const before = await everythingStored(t);
  const shown = await preview(file);
  expect(outcomes(shown)).toEqual([
    `change: Tracking: Xpressbees, ${awb(order)}. Order Placed to Dispatched`,
  ]);
  expect(await everythingStored(t)).toEqual(before);

  expect((await apply(file, `version=${shown.data.version}`)).data).toEqual(shown.data);
  expect(await stored(order)).toMatchObject({
    orderStatus: 'Dispatched',
    trackingUrl: `https://shiprocket.co/tracking/${awb(order)}`,
  });
  expect(await t.documents(order)).toHaveLength(1);
  const entries = await t.send('GET', `/api/audit?q=${ref(order)}`);
  expect(entries.map(({ action }: { action: string }) => action)).toEqual(['order.status', 'order.tracking']);

  const applied = await everythingStored(t);
  expect(outcomes(await apply(file, `version=${shown.data.version}`))).toEqual(['same: Already Dispatched']);
  expect(await everythingStored(t)).toEqual(applied);
});

test('nothing is applied if an order changed after the preview', async () => {
  const [first, second] = [await t.order(), await t.order()];
  const file = [HEADER, row(first, 'DELIVERED'), row(second, 'DELIVERED')];
  const { version } = (await preview(file)).data;
  await t.move(second, 'Cancelled');
  expect((await apply(file, `version=${version}`)).status).toBe(409);
  expect((await stored(first)).orderStatus).toBe('Order Placed');
});

test('one file sent twice at once delivers each order once', async () => {
  const order = await t.order();
  const replies = await Promise.all([report(row(order, 'DELIVERED')), report(row(order, 'DELIVERED'))]);
  expect(replies.flat().filter((text) => text.startsWith('change'))).toHaveLength(1);
  expect(await t.documents(order)).toHaveLength(1);
});

test.each([
  [['READY TO SHIP'], 'Processing'],
  [['In-Transit', 'PICKUP SCHEDULED'], 'Dispatched'],
  [['UNDELIVERED-2nd Attempt'], 'Dispatched, undelivered'],
  [['UNDELIVERED', 'OUT FOR DELIVERY'], 'Dispatched'],
  [['UNDELIVERED', 'DELIVERED', 'UNDELIVERED'], 'Delivered'],
  [['RTO INITIATED', 'UNDELIVERED', 'IN TRANSIT'], 'Dispatched, returning'],
  [['RTO_OFD', 'RTO DELIVERED', 'IN TRANSIT', 'DELIVERED'], 'Rejected'],
  [['LOST', 'IN TRANSIT'], 'Dispatched, lost'],
  [['LOST', 'DELIVERED'], 'Delivered'],
  [['SHIPPED', 'CANCELED'], 'Dispatched'],
  [['SHIPPED', 'Partial Delivered', 'RETURN DELIVERED'], 'Dispatched'],
])('after %j an order is %s', async (statuses, expected) => {
  expect(await after(...statuses)).toBe(expected);
});

test('a parcel that went out and came back between two reports is invoiced, credited and restocked', async () => {
  const product = await t.goods({ quantity: 10 });
  const order = await t.order([[product, 3]]);
  await report(row(order, 'RTO DELIVERED'));
  expect((await t.documents(order)).map(({ kind }) => kind)).toEqual(['invoice', 'credit-note']);
  expect(await stockOf(t, product)).toBe(10);
});

test('an order that is sent again is not rejected by the row of its first parcel', async () => {
  const order = await t.order();
  await report(row(order, 'RTO DELIVERED'));
  await t.move(order, 'Processing');
  expect(await report(row(order, 'RTO DELIVERED'))).toEqual(['same: This is an earlier parcel of the order']);
  await report(row(order, 'RTO DELIVERED'), `${ref(order)}-C,IN TRANSIT,Xpressbees,SECOND1,`);
  expect(await stored(order)).toMatchObject({ orderStatus: 'Dispatched', trackingNumber: 'SECOND1' });
});

test('a cancelled booking frees the order to be booked again, and cancels no order', async () => {
  const order = await t.order();
  await report(row(order, 'READY TO SHIP'));
  await report(row(order, 'CANCELED'));
  expect(await stored(order)).toMatchObject({ orderStatus: 'Processing', trackingNumber: '' });
  await report(row(order, 'CANCELED'), row(order, 'READY TO SHIP', 'REBOOKED1'));
  expect((await stored(order)).trackingNumber).toBe('REBOOKED1');
});

test('a row that cannot be trusted is left out with its reason, and the others are applied', async () => {
  const orders: Order[] = [];
  while (orders.length < 8) orders.push(await t.order());
  const [good, cancelled, rounded, torn, twinA, twinB, sent, thief] = orders as [
    Order,
    Order,
    Order,
    Order,
    Order,
    Order,
    Order,
    Order,
  ];
  await t.move(cancelled, 'Cancelled');
  await report(row(sent, 'SHIPPED'));
  expect(
    await report(
      row(good, 'DELIVERED'),
      '1001,DELIVERED,Xpressbees,NOBODY1,',
      row(cancelled, 'DELIVERED'),
      row(rounded, 'SHIPPED', '1.41232E+13'),
      row(torn, 'DELIVERED'),
      row(torn, 'RTO DELIVERED'),
      row(twinA, 'SHIPPED', 'TWIN1'),
      row(twinB, 'SHIPPED', 'TWIN1'),
      row(sent, 'DELIVERED', 'OTHER1'),
      row(thief, 'DELIVERED', awb(sent)),
    ),
  ).toEqual(
    [
      /^change: .*to Delivered$/,
      /^left-out: No order matches "1001"$/,
      /^left-out: The order is Cancelled, but the courier says "DELIVERED"$/,
      /^left-out: AWB Code: a spreadsheet has rounded/,
      /^left-out: Row 7 gives this order another status/,
      /^left-out: 2 orders in the file have the tracking number "TWIN1"$/,
      /^left-out: 2 orders in the file/,
      /^left-out: The order was dispatched with another tracking number/,
      /^left-out: The tracking number .* is already on order/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(
    (await Promise.all(orders.map(stored))).filter(({ orderStatus }) => orderStatus === 'Delivered'),
  ).toHaveLength(1);
});

test('reads a workbook with a title and numbers, and finds an order by its tracking number alone', async () => {
  const order = await t.order();
  await apply(
    workbook([
      {
        name: 'Report',
        rows: [
          ['Shipments'],
          [],
          ['Reference No.', 'Waybill', 'Current Status'],
          [ref(order).toLowerCase(), 14123250012345, 'Manifested'],
        ],
      },
    ]),
  );
  await apply(['AWB;Status', "'14123250012345';Delivered"]);
  expect(await stored(order)).toMatchObject({
    orderStatus: 'Delivered',
    courier: 'Shiprocket',
    trackingNumber: '14123250012345',
  });
});

test('a file with unknown headers is refused with them, so that its columns can be matched', async () => {
  const order = await t.order();
  const file = ['Parchi,Kahan', `${ref(order)},Delivered`];
  expect(await preview(file)).toMatchObject({ status: 400, data: { headers: ['Parchi', 'Kahan'] } });
  expect(outcomes(await preview(file, 'reference=Parchi&status=Kahan'))).toEqual([
    'change: Order Placed to Delivered',
  ]);
  expect((await preview([HEADER, ...Array<string>(5_001).fill('A,B,C,D,E')])).msg).toMatch(
    /more than 5,000 rows/,
  );
});

test("an undelivered parcel is on each day's list until its buyer is rung", async () => {
  const order = await t.order();
  await report(row(order, 'UNDELIVERED'));
  expect(await t.send('GET', '/api/parcels')).toContainEqual(
    expect.objectContaining({
      _id: order._id,
      mobile: '9876543210',
      reason: 'Door locked',
      cashToCollect: 315.32,
    }),
  );
  await t.send('POST', `/api/orders/${order._id}/parcel/call`);
  await report(row(order, 'UNDELIVERED'));
  expect(await idsIn('to-ring')).not.toContain(order._id);
  expect(await idsIn('undelivered')).toContain(order._id);
  await t.db
    .updateTable('orders')
    .set({ parcel_called_at: Date.now() - DAY_MS })
    .where('id', '=', order._id)
    .execute();
  expect(await idsIn('to-ring')).toContain(order._id);
  await t.move(order, 'Delivered');
  expect(await idsIn('undelivered')).not.toContain(order._id);
  expect(
    (await t.call(t.owner, 'PUT', `/api/orders/${order._id}/parcel`, { parcelState: 'lost' })).status,
  ).toBe(409);
});

test('cancelling a lost parcel credits its invoice, and does not restock its goods', async () => {
  const product = await t.goods({ quantity: 10 });
  const order = await t.order([[product, 3]]);
  await report(row(order, 'LOST'));
  await t.move(order, 'Cancelled');
  expect(await stockOf(t, product)).toBe(7);
  expect(await t.documents(order)).toHaveLength(2);
  expect(await checkShop(t.runtime)).toEqual([]);
  await t.db.updateTable('orders').set({ parcel_state: 'lost' }).where('id', '=', order._id).execute();
  expect(await checkShop(t.runtime)).toEqual([`Order ${order._id} is Cancelled, but its parcel is lost.`]);
  await t.db.updateTable('orders').set({ parcel_state: null }).where('id', '=', order._id).execute();
});

describe('a parcel of 3 pieces out of 10', () => {
  const reported = (status: string, number?: string) => (order: Order) => report(row(order, status, number));
  const set = (status: string) => (order: Order) => t.move(order, status);
  const [lost, back, cancel] = [reported('LOST'), reported('RTO DELIVERED'), set('Cancelled')];
  const onItsWay = (order: Order) => t.send('PUT', `/api/orders/${order._id}/parcel`, { parcelState: '' });

  test.each([
    ['lost, and back', [lost, back], 'Rejected', 10],
    ['written off, and reported back twice', [lost, cancel, back, back], 'Rejected', 10],
    [
      'written off, and rejected twice by hand',
      [lost, cancel, set('Rejected'), cancel, set('Rejected')],
      'Rejected',
      10,
    ],
    ['written off, and then delivered', [lost, cancel, set('Delivered')], 'Delivered', 7],
    [
      'written off, and replaced by new goods',
      [lost, cancel, set('Dispatched'), set('Delivered')],
      'Delivered',
      4,
    ],
    [
      'written off, when another parcel is back',
      [lost, cancel, reported('RTO DELIVERED', 'ELSE1')],
      'Cancelled',
      7,
    ],
    ['found before it was cancelled', [lost, onItsWay, cancel, back, set('Rejected')], 'Rejected', 10],
  ])('that is %s', async (_story, steps, status, stock) => {
    const product = await t.goods({ quantity: 10 });
    const order = await t.order([[product, 3]]);
    for (const step of steps) await step(order);
    expect([(await stored(order)).orderStatus, await stockOf(t, product)]).toEqual([status, stock]);
    expect(await checkShop(t.runtime)).toEqual([]);
  });
});

test.each([
  ['UNDELIVERED', 1],
  ['RTO INITIATED', 0],
  ['LOST', 0],
])("a parcel that is %s adds %i to the dashboard's orders with cash to collect", async (status, added) => {
  const count = async () => (await t.send('GET', '/api/dashboard')).cashToCollect.orders;
  const before = await count();
  await after(status);
  expect(await count()).toBe(before + added);
});

test("a packer's report dispatches, and leaves delivering and rejecting to a super admin", async () => {
  const packer = await t.makePerson('packer');
  const orders = [await t.order(), await t.order(), await t.order()];
  const file = [
    HEADER,
    row(orders[0], 'UNDELIVERED'),
    row(orders[1], 'DELIVERED'),
    row(orders[2], 'RTO DELIVERED'),
  ];
  const statuses = async () => (await Promise.all(orders.map(stored))).map(({ orderStatus }) => orderStatus);
  for (const url of ['/api/couriers/reports/preview', '/api/couriers/reports']) {
    expect(outcomes(await sendFile(t, url, file, packer)).slice(1)).toEqual([
      'left-out: Only a super admin can set an order to Delivered. Ask one to upload this file',
      'left-out: Only a super admin can set an order to Rejected. Ask one to upload this file',
    ]);
  }
  expect(await statuses()).toEqual(['Dispatched', 'Order Placed', 'Order Placed']);
  await apply(file);
  expect(await statuses()).toEqual(['Dispatched', 'Delivered', 'Rejected']);
});
