import type { Order } from '@haat/shared-contracts/orders/order';
import { checkShop } from '../../ops/check/check-shop';
import { openInvoicingShop, SELLER, type InvoicingShop } from '../../testing/invoicing';

let t: InvoicingShop;
beforeEach(async () => {
  t = await openInvoicingShop();
});
afterEach(async () => {
  jest.restoreAllMocks();
  const faults = await checkShop(t.runtime);
  await t.close();
  expect(faults).toEqual([]);
});

const kinds = async (order: Order) => (await t.documents(order)).map(({ kind }) => kind);
const settle = (order: Order, body: object) =>
  t.call(t.owner, 'POST', `/api/orders/${order._id}/invoice`, body);
const held = () => t.send('GET', '/api/documents/held');

test.each([
  [['Processing', 'Cancelled'], []],
  [['Delivered'], ['invoice']],
  [['Dispatched', 'Delivered'], ['invoice']],
  [['Dispatched', 'Processing', 'Dispatched'], ['invoice']],
  [
    ['Dispatched', 'Rejected', 'Dispatched'],
    ['invoice', 'credit-note', 'invoice'],
  ],
  [
    ['Dispatched', 'Processing', 'Cancelled', 'Rejected', 'Processing'],
    ['invoice', 'credit-note'],
  ],
])('%j leaves %j', async (statuses, expected) => {
  const order = await t.order();
  await t.move(order, ...statuses);
  expect(await kinds(order)).toEqual(expected);
});

test('a credit note cites its invoice, and undoes it under the GSTIN that it had', async () => {
  const order = await t.order();
  await t.move(order, 'Dispatched');
  await t.send('PUT', '/api/settings/seller', { ...SELLER, gstin: '' });
  await t.move(order, 'Rejected', 'Dispatched');
  const [invoice, credit, receipt] = await t.documents(order);
  expect(credit).toMatchObject({ against: invoice?.number, grandTotal: 315.32 });
  expect(receipt?.number).toMatch(/^RCT-\d{4}-000001$/);
  expect(await t.report('states')).toMatchObject([{ 'Taxable Value': '0', CGST: '0', 'SGST/UTGST': '0' }]);
});

describe('a held invoice', () => {
  let order: Order;
  const gaps = { stateCode: '29', hsns: [{ position: 1, hsn: '7323' }] };
  beforeEach(async () => {
    const pan = await t.goods({ title: 'Pan' }, { hsn: '' });
    order = await t.order(
      [
        [t.kettle, 1],
        [pan, 2],
      ],
      { state: 'Bangalore' },
    );
    await t.move(order, 'Dispatched');
  });

  test("never holds the status, takes no number, and offers the product's HSN of today", async () => {
    await t.send('PUT', `/api/products/${order.products[1]?._id}`, { tax: { hsn: '7323' } });
    await t.move(order, 'Delivered');
    expect(await kinds(order)).toEqual([]);
    expect((await t.file(`/api/orders/${order._id}/invoice`, t.buyer)).statusCode).toBe(409);
    expect(await held()).toMatchObject([
      {
        _id: order._id,
        unknownState: 'Bangalore',
        linesWithoutHsn: [{ position: 1, title: 'Pan', suggestedHsn: '7323' }],
      },
    ]);
    expect((await settle(order, gaps)).data.number).toMatch(/-000001$/);
    expect(await held()).toEqual([]);
  });

  test('is refused until every gap is filled, and overrides nothing', async () => {
    for (const [body, msg] of [
      [{ stateCode: '29' }, 'Pan needs an HSN'],
      [{ hsns: gaps.hsns }, "'Bangalore' names no state"],
      [{ ...gaps, stateCode: '99' }, 'two-digit GST code'],
      [{ ...gaps, hsns: [{ position: 0, hsn: '7323' }] }, 'already has the HSN 8516'],
      [{ ...gaps, hsns: [{ position: 2, hsn: '7323' }] }, 'no line at position 2'],
    ] as const) {
      expect(await settle(order, body)).toMatchObject({ status: 400, msg: expect.stringContaining(msg) });
    }
    expect(await held()).toHaveLength(1);
  });

  test('is issued once, audited, and need not be settled again for a second dispatch', async () => {
    const replies = await Promise.all([settle(order, gaps), settle(order, gaps)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    await t.move(order, 'Rejected', 'Dispatched');
    expect(await kinds(order)).toEqual(['invoice', 'credit-note', 'invoice']);
    expect(await t.report('states')).toMatchObject([{ 'Place of Supply': '29-Karnataka', IGST: '15.02' }]);
    expect(
      await t.db.selectFrom('audit_log').select('subject_id').where('action', '=', 'invoice.issue').execute(),
    ).toEqual([{ subject_id: order._id }]);
  });

  test('is not issued from a screen that shows an older order', async () => {
    const basedOn = { invoice: null, orderStatus: 'Dispatched', unknownState: 'Bangalore' };
    await t.move(order, 'Processing');
    expect(await settle(order, { ...gaps, basedOn })).toMatchObject({
      status: 409,
      data: { reason: 'stale' },
    });
    await t.move(order, 'Dispatched');
    expect((await settle(order, { ...gaps, basedOn })).status).toBe(200);
    expect((await settle(order, { ...gaps, basedOn })).msg).toContain('Invoice is now INV-');
  });

  test('outlasts a step back, and needs nothing once the order is cancelled', async () => {
    await t.move(order, 'Processing');
    expect(await held()).toHaveLength(1);
    await t.move(order, 'Cancelled');
    expect([await held(), await kinds(order), (await settle(order, gaps)).status]).toEqual([[], [], 409]);
  });

  test('has its returns credited once it is settled', async () => {
    await t.move(order, 'Delivered');
    await t.takeBack(order, 1, 1);
    await t.takeBack(order, 0, 1, false);
    await settle(order, gaps);
    await t.takeBack(order, 1, 1);
    expect(await kinds(order)).toEqual(['invoice', 'credit-note', 'credit-note', 'credit-note']);
    expect(await t.report('states')).toMatchObject([{ 'Total Value': '0', IGST: '0' }]);
  });
});

describe('a dispatched order that has no document', () => {
  async function withoutDocuments(status: string) {
    const order = await t.order();
    await t.move(order, status);
    await t.db.deleteFrom('document_lines').execute();
    await t.db.deleteFrom('documents').execute();
    return order;
  }

  test('gets no credit note when rejected, and an invoice when next sent', async () => {
    const order = await withoutDocuments('Dispatched');
    await t.move(order, 'Rejected');
    expect(await kinds(order)).toEqual([]);
    await t.move(order, 'Delivered');
    expect(await kinds(order)).toEqual(['invoice']);
  });

  test('is invoiced on demand', async () => {
    const order = await withoutDocuments('Delivered');
    expect((await settle(order, { stateCode: '29' })).msg).toContain('The address is in Tamil Nadu');
    await settle(order, {});
    expect(await kinds(order)).toEqual(['invoice']);
  });

  test('is invoiced and credited when goods are returned', async () => {
    const order = await withoutDocuments('Delivered');
    await t.takeBack(order, 0, 1);
    expect(await kinds(order)).toEqual(['invoice', 'credit-note']);
  });
});

describe('numbers', () => {
  async function dispatchAt(instant: string) {
    const order = await t.order();
    const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.parse(instant));
    await t.move(order, 'Dispatched');
    clock.mockRestore();
    return (await t.documents(order))[0];
  }
  const raise = (body: object) => t.call(t.owner, 'PUT', '/api/documents/numbering', body);

  test('restart at midnight on 1 April in India, as the months do', async () => {
    const numbers = [];
    for (const at of [
      '2024-12-31T18:30Z',
      '2025-03-31T18:29:59.999Z',
      '2025-03-31T18:30Z',
      '2025-04-30T18:30Z',
    ]) {
      numbers.push((await dispatchAt(at))?.number);
    }
    expect(numbers).toEqual(['INV-2425-000001', 'INV-2425-000002', 'INV-2526-000001', 'INV-2526-000002']);
    expect(await t.report('documents', '2025-03')).toMatchObject([
      { Number: numbers[1], Date: '2025-03-31' },
    ]);
    expect(await t.report('documents', '2025-04')).toMatchObject([
      { Number: numbers[2], Date: '2025-04-01' },
    ]);
    expect(await t.report('documents', '2025-02')).toEqual([]);
  });

  test('keep their dates in order when a clock is behind', async () => {
    const first = await dispatchAt('2025-06-02T00:00Z');
    expect(await dispatchAt('2025-06-01T00:00Z')).toMatchObject({
      number: 'INV-2526-000002',
      issuedAt: first?.issuedAt,
    });
  });

  test('are not raised from a screen that shows an older number', async () => {
    await raise({ invoice: 20 });
    const stale = await raise({ invoice: 50, basedOn: { next: { invoice: 1 } } });
    expect(stale).toMatchObject({ status: 409, data: { changes: [{ was: 1, now: 20 }] } });
    expect((await raise({ invoice: 50, basedOn: { next: { invoice: 20 } } })).status).toBe(200);
  });

  test('can be raised, never lowered, and stay within 16 characters', async () => {
    expect((await raise({ receipt: 1_000_000 })).status).toBe(400);
    expect((await raise({ receipt: 7 })).data.next).toEqual({ invoice: 1, 'credit-note': 1, receipt: 7 });
    expect((await raise({ invoice: 5, receipt: 6 })).status).toBe(409);
    expect((await t.send('GET', '/api/documents/numbering')).next.invoice).toBe(1);
    await raise({ invoice: 999_999 });
    await t.move(await t.order(), 'Dispatched');
    await t.move(await t.order(), 'Dispatched');
    const listed = await t.send('GET', '/api/documents?q=inv');
    expect(listed).toMatchObject([
      { number: expect.stringMatching(/^.{9}1000000$/) },
      { number: expect.stringMatching(/-999999$/) },
    ]);
    expect(await t.send('GET', '/api/documents?q=%25')).toEqual([]);
    const log = t.db
      .selectFrom('audit_log')
      .select(['before_json', 'after_json'])
      .where('subject_id', '=', 'receipt');
    expect(await log.execute()).toEqual([{ before_json: '{"next":1}', after_json: '{"next":7}' }]);
  });
});
