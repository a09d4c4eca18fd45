import type { OrderCash } from '@haat/shared-contracts/cash/cash';
import type { Order } from '@haat/shared-contracts/orders/order';
import { DAY_MS, indiaDate } from '../../platform/database/india-time';
import { outcomes, ref, sendFile } from '../../testing/courier-files';
import { openInvoicingShop, type InvoicingShop } from '../../testing/invoicing';
import { everythingStored } from '../../testing/stored';

let t: InvoicingShop;
beforeEach(async () => (t = await openInvoicingShop()));
afterEach(() => t.close());

const HEADER = 'Order Id,Order Value,Remitted Amount,Remittance Date,CRF ID,UTR';
const daysAgo = (days: number) => indiaDate(Date.now() - days * DAY_MS);
const row = (order: Order, amount: string | number, batch = '71') =>
  `${ref(order)},315.32,${amount},${daysAgo(0)},${batch},UTR${batch}`;
const send = async (file: string[]) => outcomes(await sendFile(t, '/api/cash/remittances', file));
const remit = (...rows: string[]) => send([HEADER, ...rows]);
const cashOf = async (order: Order): Promise<OrderCash> =>
  (await t.send('GET', `/api/cash/orders?q=${ref(order)}`))[0];

/** Each is for ₹315.32. */
async function orderThatIs(...statuses: string[]): Promise<Order> {
  const order = await t.order();
  await t.move(order, ...statuses);
  return order;
}
const delivered = () => orderThatIs('Delivered');

test('shows each order as paid, short, overpaid or owed, and the same file twice changes nothing', async () => {
  const [paid, short, over, owed] = [
    await delivered(),
    await delivered(),
    await delivered(),
    await delivered(),
  ];
  const rows = [
    row(paid, 315.32),
    row(paid, 315.32),
    row(short, '₹ 300/-'),
    row(over, '"1,315.32"'),
    row(owed, 'N/A'),
    'Total,,1930.64',
  ];
  const before = await everythingStored(t);
  const shown = outcomes(await sendFile(t, '/api/cash/remittances/preview', [HEADER, ...rows]));
  expect(await everythingStored(t)).toEqual(before);
  expect(shown.map((text) => text.replace(/ on [^.]*/, ''))).toEqual([
    'change: ₹315.32. Paid in full',
    'change: ₹300.00. Short by ₹15.32',
    'change: ₹1,315.32. Overpaid by ₹1,000.00',
    'same: Nothing has been paid yet',
  ]);
  await Promise.all([remit(...rows), remit(...rows)]);
  expect((await Promise.all([paid, short, over, owed].map(cashOf))).map(({ state }) => state)).toEqual([
    'paid',
    'short',
    'overpaid',
    'owed',
  ]);
  expect(await t.send('GET', '/api/cash/totals')).toEqual({
    paid: { orders: 1, amount: 315.32 },
    short: { orders: 1, amount: 15.32 },
    overpaid: { orders: 1, amount: 1000 },
    owed: { orders: 1, amount: 315.32 },
  });
  expect(await t.call(t.owner, 'GET', '/api/cash/orders?state=short&limit=1')).toMatchObject({
    total: 1,
    data: [{ _id: short._id }],
  });
  expect(await t.call(t.owner, 'GET', '/api/cash/orders?limit=1')).toMatchObject({
    total: 4,
    data: [{ _id: owed._id }],
  });
  expect(await t.send('GET', '/api/audit?q=cash.remittance')).toHaveLength(1);

  const applied = await everythingStored(t);
  await remit(...rows.toReversed());
  expect(await everythingStored(t)).toEqual(applied);
});

test('a payment is recorded once, whichever columns name it, and a later one adds to it', async () => {
  const order = await delivered();
  await remit(row(order, 300));
  const same = ['same: ₹300.00 is already recorded'];
  expect(await send(['Order ID,Remitted Amount,UTR No', `${ref(order)},300,utr71`])).toEqual(same);
  expect(
    await send(['Order ID,Remitted Amount,COD Remittance Date', `${ref(order)},300,${daysAgo(0)}`]),
  ).toEqual(same);
  expect(await send(['Order ID,Remitted Amount', `${ref(order)},300`])).toEqual(same);
  expect(await remit(row(order, 310))).toEqual([
    'left-out: This payment is ₹310.00 here, but ₹300.00 on record',
  ]);
  await remit(row(order, 20, '72'), row(order, -4.68, '73'));
  expect(await cashOf(order)).toMatchObject({
    state: 'paid',
    paid: 315.32,
    payments: [{ amount: 300 }, { amount: 20 }, { amount: -4.68 }],
  });
});

test('an amount that cannot be read is left out, and a report of amounts to collect is no remittance', async () => {
  const order = await delivered();
  expect(await remit(row(order, 'about 300'), row(order, '$315.32'), row(order, '1,315.32'))).toEqual([
    'left-out: Remitted Amount: "about 300" is not a number',
    'left-out: Remitted Amount: "$315.32" is not in rupees',
    expect.stringContaining('left-out: The row has 7 cells'),
  ]);
  await expect(send(['Order ID,COD Amount', `${ref(order)},315.32`])).rejects.toThrow(
    'No column was found for the amount paid',
  );
  expect((await cashOf(order)).state).toBe('owed');
});

test("an order's age counts from the day of delivery in the courier's report", async () => {
  const [old, recent] = [await t.order(), await delivered()];
  await t.db
    .updateTable('orders')
    .set({ created_at: Date.now() - 20 * DAY_MS })
    .where('id', '=', old._id)
    .execute();
  await sendFile(t, '/api/couriers/reports', [
    'Order ID,Status,Delivered Date',
    `${ref(old)},Delivered,${daysAgo(12)}`,
  ]);
  expect(await t.send('GET', '/api/cash/orders?state=owed')).toMatchObject([{ ageDays: 12 }, { ageDays: 0 }]);
  expect(await t.send('POST', '/api/cash/payments', { deliveredUpTo: daysAgo(12) })).toEqual({
    orders: 1,
    amount: 315.32,
  });
  expect([(await cashOf(old)).state, (await cashOf(recent)).state]).toEqual(['paid', 'owed']);
});

test('an order that was marked as paid is not paid again by a sheet, and a wrong payment can be removed', async () => {
  const order = await delivered();
  await t.send('POST', '/api/cash/payments', { order: order._id });
  expect((await t.call(t.owner, 'POST', '/api/cash/payments', { order: order._id })).status).toBe(409);
  expect(await remit(row(order, 315.32))).toEqual(['same: ₹315.32 is already recorded']);
  await t.call(t.owner, 'DELETE', `/api/cash/payments/${(await cashOf(order)).payments[0]?._id}`);
  expect(await cashOf(order)).toMatchObject({ state: 'owed', payments: [] });
});

test("a month's invoices are accounted for to the paisa", async () => {
  const [paid, short, over, returned] = [
    await delivered(),
    await delivered(),
    await delivered(),
    await delivered(),
  ];
  const refused = await orderThatIs('Dispatched', 'Rejected');
  await orderThatIs('Dispatched', 'Rejected', 'Dispatched');
  await t.send('PUT', `/api/orders/${(await orderThatIs('Dispatched'))._id}/parcel`, { parcelState: 'lost' });
  await orderThatIs('Processing');
  await t.takeBack(returned, 0, 3);
  await remit(row(paid, 315.32), row(short, 300), row(over, 320), row(refused, 5));
  expect(await cashOf(refused)).toMatchObject({ state: 'overpaid', due: 0, ageDays: null });
  const month = daysAgo(0).slice(0, 7);
  expect(await t.send('GET', `/api/cash/month?month=${month}`)).toEqual({
    month,
    invoiced: 2522.56,
    paid: 930.64,
    owed: 330.64,
    onTheWay: 315.32,
    lost: 315.32,
    exchanged: 0,
    undone: 630.64,
    credited: 945.96,
    net: 1576.6,
    overpaid: 4.68,
    received: 940.32,
  });
  expect(await t.send('GET', '/api/cash/month?month=2020-01')).toMatchObject({ invoiced: 0, received: 0 });
});

test('a payment is recorded once after a spreadsheet has rewritten its date month first', async () => {
  const order = await delivered();
  const paidOn = (date: string, amount = 315.32) =>
    send(['Order ID,Remitted Amount,Remittance Date', `${ref(order)},${amount},${date}`]);
  await paidOn('2025-12-05');
  expect(await paidOn('12/5/2025')).toEqual(['same: ₹315.32 is already recorded']);
  await paidOn('12/5/2025', 10);
  expect((await cashOf(order)).payments).toMatchObject([{ amount: 315.32 }, { amount: 10 }]);
});
