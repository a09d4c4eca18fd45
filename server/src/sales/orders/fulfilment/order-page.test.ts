import { toPaise } from '@haat/shared-contracts/money';
import { line, placeOrder, setStatus, UNKNOWN_ID } from '../../../testing/shopping';
import { everythingStored, rowsWhere, stockOf } from '../../../testing/stored';
import { ADDRESS, testShop } from '../../../testing/test-shop';

const t = testShop();

async function ordered(fields = {}, count = 3) {
  const [buyer, product] = [await t.makePerson(), await t.makeProduct(fields)];
  const order = (await placeOrder(t, buyer, [line(product, count)])).data;
  const url = `/api/orders/${order._id}`;
  const variant = order.products[0].variant;
  return {
    buyer,
    product,
    order,
    url,
    variant,
    correct: (change: object) => t.call(t.owner, 'PUT', `${url}/address`, { ...ADDRESS, ...change }),
    sendBack: (count: number, more = {}) =>
      t.call(t.owner, 'POST', `${url}/returns`, { lines: [{ variant, count }], restock: true, ...more }),
  };
}

async function auditOf(order: { _id: string }) {
  const rows = await t.db
    .selectFrom('audit_log')
    .selectAll()
    .where('subject_id', '=', order._id)
    .orderBy('seq')
    .execute();
  return rows.map((row) => [row.action, JSON.parse(row.before_json ?? ''), JSON.parse(row.after_json ?? '')]);
}

test('the timeline and the audit log tell who changed what, and a buyer is shown no staff name or note', async () => {
  const { buyer, order, url, variant, correct, sendBack } = await ordered({ price: 100 });
  const tracking = { courier: 'India Post', trackingNumber: 'EE1IN' };
  await correct({ flat: '9Z' });
  await t.call(t.owner, 'POST', url, { orderStatus: 'Dispatched', ...tracking });
  await setStatus(t, order, 'Delivered');
  await sendBack(1, { refundNote: 'Paid by UPI' });

  const by = t.owner.username;
  const returned = { lines: [{ variant, count: 1 }], refund: 105 };
  const staffs = (await t.call(t.owner, 'GET', `${url}/timeline`)).data;
  expect(staffs.events).toHaveLength(6);
  expect(staffs.events).toEqual(
    expect.arrayContaining(
      [
        { by: buyer.username, status: 'Order Placed' },
        { by, corrected: ['flat'] },
        { by, tracking },
        { by, status: 'Dispatched' },
        {
          by,
          returned: expect.objectContaining({ ...returned, restocked: true, refundNote: 'Paid by UPI' }),
        },
      ].map((event) => expect.objectContaining(event)),
    ),
  );
  const buyers = (await t.call(buyer, 'GET', `${url}/timeline`)).data;
  expect(buyers.sent).toBe(true);
  expect(buyers.events.map((event: { by: string }) => event.by)).toEqual([
    buyer.username,
    ...Array(5).fill('the shop'),
  ]);
  expect(buyers.events.at(-1).returned).toEqual({ _id: expect.any(String), ...returned });
  expect((await t.call(await t.makePerson('admin'), 'GET', `${url}/timeline`)).status).toBe(404);

  expect(await auditOf(order)).toEqual([
    ['order.address', { flat: '4B' }, { flat: '9Z' }],
    ['order.tracking', { courier: '', trackingNumber: '' }, tracking],
    ['order.status', { orderStatus: 'Order Placed' }, { orderStatus: 'Dispatched' }],
    ['order.status', { orderStatus: 'Dispatched' }, { orderStatus: 'Delivered' }],
    [
      'order.return',
      { returned: ['0 × Kettle'] },
      { returned: ['1 × Kettle'], restocked: true, refund: 105 },
    ],
  ]);
});

test("audits a super admin's cancellation and not a buyer's", async () => {
  const [own, other] = [await ordered(), await ordered()];
  await t.call(own.buyer, 'POST', `${own.url}/cancel`);
  await t.call(t.owner, 'POST', `${other.url}/cancel`);
  expect([(await auditOf(own.order)).length, (await auditOf(other.order)).length]).toEqual([0, 1]);
});

test('tracking can be set a field at a time, and what changes nothing stores nothing', async () => {
  const { order, url, correct } = await ordered();
  await t.call(t.owner, 'PUT', `${url}/tracking`, { courier: 'Blue Dart' });
  const { data } = await t.call(t.owner, 'PUT', `${url}/tracking`, { trackingNumber: '77' });
  expect(data).toMatchObject({ courier: 'Blue Dart', trackingNumber: '77' });

  const before = await everythingStored(t);
  await t.call(t.owner, 'PUT', `${url}/tracking`, { courier: 'Blue Dart' });
  await correct({});
  await setStatus(t, order, 'Order Placed');
  expect((await t.call(t.owner, 'PUT', `${url}/tracking`, { courier: 'a\nb' })).status).toBe(400);
  expect(await everythingStored(t)).toEqual(before);
});

test('an address can be corrected until the first dispatch, and the order is then found by its new name', async () => {
  const { buyer, order, correct } = await ordered();
  expect((await correct({ name: 'Zubeida' })).data.shippingAddress).toEqual({ ...ADDRESS, name: 'Zubeida' });
  expect((await t.call(t.owner, 'GET', '/api/orders/all?q=zubeida')).data).toMatchObject([
    { _id: order._id },
  ]);
  expect((await t.call(buyer, 'GET', '/api/addresses/me')).data).toMatchObject(ADDRESS);
  for (const status of ['Dispatched', 'Processing']) await setStatus(t, order, status);
  expect(await correct({ flat: '1' })).toMatchObject({
    status: 409,
    msg: expect.stringMatching(/dispatched/),
  });
});

describe('a return', () => {
  test('is refused whole before delivery, for another variant, and for more than was bought', async () => {
    const { order, variant, sendBack } = await ordered();
    expect((await sendBack(1)).status).toBe(409);
    await setStatus(t, order, 'Delivered');
    const before = await everythingStored(t);
    const two = { variant, count: 2 };
    expect(await sendBack(1, { lines: [two, two] })).toMatchObject({
      status: 409,
      msg: 'Only 3 of Kettle can be returned',
    });
    expect((await sendBack(1, { lines: [two, { ...two, variant: UNKNOWN_ID }] })).status).toBe(400);
    expect(await everythingStored(t)).toEqual(before);
  });

  test('sent twice at once takes back no more than was bought, or once if it names the version', async () => {
    const { order, product, sendBack } = await ordered({}, 5);
    const expectedVersion = (await setStatus(t, order, 'Delivered')).data.__v;
    for (const send of [() => sendBack(1, { expectedVersion }), () => sendBack(3)]) {
      const replies = await Promise.all([send(), send()]);
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    }
    expect(await stockOf(t, product)).toBe(9);
  });

  test('piece by piece gives back exactly what was paid, and restocks only when told to', async () => {
    const { order, product, sendBack } = await ordered({ price: 33.37 });
    await setStatus(t, order, 'Delivered');
    for (const restock of [true, false, false]) {
      expect((await sendBack(1, { restock })).data.orderStatus).toBe('Delivered');
    }
    const lines = await t.db
      .selectFrom('return_lines')
      .innerJoin('order_returns', 'id', 'return_id')
      .selectAll('return_lines')
      .where('order_id', '=', order._id)
      .execute();
    const sum = (key: 'taxable_paise' | 'tax_paise') => lines.reduce((total, row) => total + row[key], 0);
    expect([sum('taxable_paise'), sum('tax_paise')]).toEqual([toPaise(order.total), toPaise(order.tax)]);
    expect(await stockOf(t, product)).toBe(8);
    const ledger = await rowsWhere(t, 'stock_ledger', 'order_id', order._id);
    expect(ledger.filter(({ reason }) => reason === 'return')).toMatchObject([{ change: 1 }]);
  });

  test('outlives its buyer, without the refund note', async () => {
    const { buyer, order, sendBack } = await ordered();
    await setStatus(t, order, 'Delivered');
    await sendBack(1, { refundNote: 'Paid to asha@upi' });
    await t.call(t.owner, 'DELETE', `/api/users/${buyer._id}`);
    expect(await rowsWhere(t, 'order_returns', 'order_id', order._id)).toMatchObject([{ refund_note: '' }]);
    expect(JSON.stringify(await everythingStored(t))).not.toContain('asha@upi');
  });

  test('of a variant that has since been removed is counted, and said not to be on sale', async () => {
    const buyer = await t.makePerson();
    const variants = ['S', 'M', 'L'].map((Size) => ({ options: { Size }, price: 100, quantity: 5 }));
    const product = await t.makeProduct({ variants, price: undefined, quantity: undefined });
    const [small, ...kept] = product.variants;
    const order = (await placeOrder(t, buyer, [{ product: product._id, variant: small?._id, count: 2 }]))
      .data;
    await setStatus(t, order, 'Delivered');
    await t.call(t.owner, 'PUT', `/api/products/${product._id}`, { variants: kept });

    const body = { lines: [{ variant: small?._id, count: 2 }], restock: true };
    const { msg } = await t.call(t.owner, 'POST', `/api/orders/${order._id}/returns`, body);
    expect(msg).toMatch(/^The return has been recorded\. 2 pieces of Kettle \(S\) .* no longer on sale/);
    expect((await t.call(null, 'GET', `/api/products/${product._id}`)).data.quantity).toBe(10);
  });
});
