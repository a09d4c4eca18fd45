import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { openInvoicingShop, type InvoicingShop } from '../../testing/invoicing';
import { printedBy } from '../../testing/printed';
import { runHaat } from '../../testing/run-haat';
import { ADDRESS } from '../../testing/test-shop';

let t: InvoicingShop;
beforeEach(async () => {
  t = await openInvoicingShop();
});
afterEach(async () => {
  const { out, err, code } = await runHaat(t.env, 'check');
  await t.close();
  if (code !== 0) throw new Error(out + err);
});

const idsOf = (orders: Order[]) => orders.map(({ _id }) => _id);
const pack = (orders: Order[], as = t.owner) =>
  t.send('POST', '/api/packing/invoices', { orders: idsOf(orders) }, as);
const papersUrl = (orders: Order[]) => `/api/packing/papers?orders=${idsOf(orders).join()}`;
const papers = async (orders: Order[], as = t.owner) =>
  (await printedBy(() => t.file(papersUrl(orders), as))).text;
const numbers = async (order: Order) =>
  (await t.documents(order)).map(({ number }) => number.replace(/-\d{4}-0*/, ' '));
const moveTo = (order: Order, address: object) =>
  t.call(t.owner, 'PUT', `/api/orders/${order._id}/address`, { ...ADDRESS, ...address });

test("a packer gets a pick list, and then each order's slip and invoice", async () => {
  const [apron, packer] = [await t.goods({ title: 'Apron' }), await t.makePerson('packer')];
  const orders = [
    await t.order([
      [t.kettle, 2],
      [apron, 1],
    ]),
    await t.order([[t.kettle, 1]]),
  ];
  const [first, second] = idsOf(orders).map(orderReference);
  expect(await pack(orders, packer)).toEqual({ invoiced: idsOf(orders), held: [], refused: [] });

  const text = (await papers(orders, packer)).replace(/\s+/g, ' ');
  expect(text).toContain('2 orders, 4 pieces');
  expect(text).toContain(`1 Apron ${first} 3 Kettle ${first}×2, ${second}`);
  expect(text.match(/(Pick list|(Packing slip|Tax Invoice \S+) · Order \w+) Page/g)).toEqual([
    'Pick list Page',
    `Packing slip · Order ${first} Page`,
    expect.stringMatching(`000001 · Order ${first}`),
    `Packing slip · Order ${second} Page`,
    expect.stringMatching(`000002 · Order ${second}`),
  ]);
});

test('packing twice at once, and then dispatching, gives each order one invoice and leaves no gap', async () => {
  const orders = [await t.order(), await t.order(), await t.order()];
  await Promise.all([pack(orders), pack(orders.toReversed()), t.move(orders[1] as Order, 'Dispatched')]);
  for (const order of orders) await t.move(order, 'Dispatched');
  expect((await Promise.all(orders.map(numbers))).flat().sort()).toEqual(['INV 1', 'INV 2', 'INV 3']);
});

test('printing issues nothing, and names the orders that lack an invoice', async () => {
  const order = await t.order();
  expect(await papers([order])).toContain(`no invoice yet\n${orderReference(order._id)}`);
  expect(await numbers(order)).toEqual([]);
});

test('an order that is cancelled after packing is credited, and left out of the papers', async () => {
  const [kept, cancelled] = [await t.order(), await t.order()];
  await pack([kept, cancelled]);
  await t.send('POST', `/api/orders/${cancelled._id}/cancel`, {}, t.buyer);
  expect(await pack([kept, cancelled])).toMatchObject({
    invoiced: [kept._id],
    refused: [{ _id: cancelled._id }],
  });
  expect(await numbers(cancelled)).toEqual(['INV 2', 'CN 1']);
  const text = await papers([kept, cancelled]);
  expect(text).toContain(`Do not pack these\n${orderReference(cancelled._id)} (Cancelled)`);
  expect(text).toContain('1 order, 3 pieces');
  expect(text).not.toContain('-000002');
  expect((await t.file(papersUrl([cancelled]))).statusCode).toBe(409);
});

test('a new address credits the invoice, and the next one has the new place of supply', async () => {
  const order = await t.order();
  await pack([order]);
  await moveTo(order, { state: 'Kerala', pinCode: '682001' });
  await moveTo(order, { state: 'Goa', pinCode: '403001' });
  expect(await papers([order])).not.toContain('TAX INVOICE');
  await pack([order]);
  expect(await numbers(order)).toEqual(['INV 1', 'CN 1', 'INV 2']);
  expect(await papers([order])).toContain('Place of supply: Goa (30)');
});

test('changed items credit the invoice, and the dispatch issues one for the new total', async () => {
  const order = await t.order();
  await pack([order]);
  await t.send('PUT', `/api/orders/${order._id}/lines`, { products: [{ product: t.kettle._id, count: 1 }] });
  await t.move(order, 'Dispatched');
  expect(await numbers(order)).toEqual(['INV 1', 'CN 1', 'INV 2']);
  expect((await t.documents(order)).map(({ grandTotal }) => grandTotal)).toEqual([315.32, 315.32, 105.11]);
});

test('an invoice that lacks an HSN is held without taking a number, and can be settled before dispatch', async () => {
  const [lacking, whole] = [await t.order([[await t.makeProduct(), 1]]), await t.order()];
  expect(await pack([lacking, whole])).toEqual({ invoiced: [whole._id], held: [lacking._id], refused: [] });
  await t.send('POST', `/api/orders/${lacking._id}/invoice`, { hsns: [{ position: 0, hsn: '8516' }] });
  expect([await numbers(whole), await numbers(lacking)]).toEqual([['INV 1'], ['INV 2']]);
});

test('while credit notes wait after a restore, a packed order cannot change under its invoice', async () => {
  const order = await t.order();
  await pack([order]);
  await t.db.insertInto('unconfirmed_series').values({ kind: 'credit-note' }).execute();
  expect(await moveTo(order, { flat: '9' })).toMatchObject({
    status: 409,
    msg: expect.stringContaining('credit note'),
  });
  expect(await t.send('GET', '/api/orders/me', undefined, t.buyer)).toEqual([order]);
});
