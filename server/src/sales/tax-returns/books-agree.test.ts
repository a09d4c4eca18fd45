/**
 * A seeded month of trade. The check reads only what the shop sends out, and keeps its own account of what each buyer
 * paid. It imports none of the shop's code, and does its own arithmetic.
 */

import fc from 'fast-check';
import { ref, sendFile } from '../../testing/courier-files';
import { gstr1Rows } from '../../testing/gstr1';
import { openReturningShop, sized, type ReturningShop } from '../../testing/returning';

const MONTH = '2025-11';
const FATES = [
  'paid',
  'short',
  'owed',
  'packed',
  'moved',
  'refused',
  'refunded',
  'returned',
  'exchanged',
] as const;
const PLACES = { 'Tamil Nadu': '33-Tamil Nadu', Kerala: '32-Kerala', chandigarh: '04-Chandigarh' };
const PIN_CODES = { 'Tamil Nadu': '625001', Kerala: '682001', chandigarh: '160017' };
const BUSINESS = { gstin: '27AAAAA0000A1Z2', businessName: 'Sample Stores' };

const plans = fc.record({
  counts: fc.tuple(fc.integer({ min: 0, max: 3 }), fc.integer({ min: 0, max: 2 }), fc.constantFrom(0, 0, 2)),
  state: fc.constantFrom(...(Object.keys(PLACES) as (keyof typeof PLACES)[])),
  coupon: fc.constantFrom(undefined, 'PERCENT', 'AMOUNT', 'DELIVERY'),
  business: fc.constantFrom(false, false, true),
});

type Row = Record<string, string>;

/** Refuses anything but rupees with at most two decimals. */
function paise(amount: string | number | undefined) {
  const [, sign, whole, part = ''] = /^(-?)(\d+)(?:\.(\d\d?))?$/.exec(String(amount)) ?? [];
  if (!whole) throw new Error(`${amount} is not an amount`);
  return Number(`${sign}${whole}${part.padEnd(2, '0')}`);
}
const total = <Item>(items: Item[], amountOf: (item: Item) => number) =>
  items.reduce((sum, item) => sum + amountOf(item), 0);
const column = (rows: Row[], header: string) => total(rows, (row) => paise(row[header]));
const inPaise = (amounts: object) =>
  Object.fromEntries(
    Object.entries(amounts).flatMap(([name, amount]) =>
      typeof amount === 'number' ? [[name, paise(amount)]] : [],
    ),
  );

let t: ReturningShop;
beforeEach(async () => {
  t = await openReturningShop();
});
afterEach(async () => {
  jest.restoreAllMocks();
  await t.close();
});

/** Trades for a month. Returns the orders, and the test's own account of the money, in paise. */
async function trade(pricesIncludeTax: boolean, seed: number) {
  await t.send('PUT', '/api/settings/tax', { pricesIncludeTax, existingPrices: 'keep' });
  await t.send('PUT', '/api/settings/delivery', {
    fee: 49.5,
    freeFrom: 3000,
    codFee: 19,
    roundToRupee: true,
  });
  await t.send('POST', '/api/offers', { code: 'PERCENT', kind: 'percent', value: 12.5, maxDiscount: 777.77 });
  await t.send('POST', '/api/offers', { code: 'AMOUNT', kind: 'amount', value: 100.01 });
  await t.send('POST', '/api/offers', { code: 'DELIVERY', kind: 'free-delivery' });
  const variants = ['M', 'L'].map((Size, index) => ({
    options: { Size },
    price: 649.9 + index * 50,
    quantity: 999,
  }));
  const kurta = await t.goods({ variants, price: undefined, quantity: undefined }, { hsn: '6211' });
  const others = [
    await t.goods({ price: 23.9 }, { hsn: '0902', rate: 5 }),
    await t.goods({ price: 333.33 }, { hsn: '4901', rate: 0 }),
    await t.goods({ price: 61_999.99 }, { hsn: '8471', rate: 18 }),
  ];

  const money = { paid: 0, owed: 0, onTheWay: 0, exchanged: 0, undone: 0 };
  const refunds = { paid: 0, owed: 0, exchanged: 0 };
  const orders: { _id: string; business: boolean; places: string[] }[] = [];
  const clock = jest.spyOn(Date, 'now');
  const pack = (order: { _id: string }) => t.send('POST', '/api/packing/invoices', { orders: [order._id] });
  const lastCredit = async (order: Parameters<typeof t.documents>[0]) =>
    paise((await t.documents(order)).at(-1)?.grandTotal);

  const month = fc.sample(plans, { seed, numRuns: 54 });
  // Whatever the seed, a large invoice to a consumer gets a credit note that is not large.
  month[FATES.indexOf('returned')] = {
    counts: [1, 0, 2],
    state: 'Kerala',
    coupon: 'PERCENT',
    business: false,
  };
  for (const [index, { counts, state, coupon, business }] of month.entries()) {
    clock.mockReturnValue(Date.parse(`${MONTH}-01T00:00+05:30`) + index * 13 * 3_600_000);
    const fate = FATES[index % FATES.length];
    const address = {
      ...(await t.send('GET', '/api/addresses/me', undefined, t.buyer)),
      state,
      pinCode: PIN_CODES[state],
    };
    await t.send('POST', '/api/addresses/new', address, t.buyer);
    const rest = others
      .map(({ _id }, at) => ({ product: _id, count: counts[at] }))
      .filter(({ count }) => count);
    const order = await t.place([sized(kurta, 'M', 3), ...rest], { coupon, ...(business && BUSINESS) });
    const due = paise(order.grandTotal);
    const places = [PLACES[state]];
    orders.push({ _id: order._id, business, places });
    await pack(order);

    if (fate === 'moved') {
      await t.send('PUT', `/api/orders/${order._id}/address`, {
        ...address,
        state: 'Goa',
        pinCode: '403001',
      });
      await t.move(order, 'Dispatched');
      places.push('30-Goa');
    }
    if (fate === 'refused') await t.move(order, 'Dispatched', 'Rejected');
    if (fate === 'moved' || fate === 'refused') money.undone += due;
    if (fate === 'moved' || fate === 'packed') money.onTheWay += due;
    if (fate === 'moved' || fate === 'refused' || fate === 'packed') continue;

    await t.move(order, 'Dispatched', 'Delivered');
    const remitted = fate === 'owed' ? 0 : due - (fate === 'short' ? 1234 : 0);
    if (remitted > 0)
      await sendFile(t, '/api/cash/remittances', [
        'Order ID,Remitted Amount',
        `${ref(order)},${remitted / 100}`,
      ]);
    money.paid += remitted;
    money.owed += due - remitted;

    if (fate === 'refunded' || fate === 'returned') {
      const lines = order.products.map(({ variant }) => ({ variant, count: 1 }));
      await t.send('POST', `/api/orders/${order._id}/returns`, {
        lines,
        restock: true,
        refundPaid: fate === 'refunded',
      });
      refunds[fate === 'refunded' ? 'paid' : 'owed'] += await lastCredit(order);
    }
    if (fate === 'exchanged') {
      const asked = await t.ask(order, [{ ...sized(kurta, 'M'), exchangeFor: sized(kurta, 'L').variant }]);
      const { replacementId } = (await t.answer(asked.data, 'approve')).data;
      await t.answer(asked.data, 'receive');
      const replacement = await t.send('GET', `/api/orders/${replacementId}`);
      await pack(replacement);
      orders.push({ _id: replacementId, business, places });
      const credit = await lastCredit(order);
      refunds.exchanged += credit;
      money.exchanged += credit;
      money.onTheWay += paise(replacement.grandTotal) - credit;
    }
  }
  clock.mockRestore();
  return { orders, money, refunds };
}

/** Each order's documents, with the section and the place of supply that the law gives them. */
async function documentsOf(orders: Awaited<ReturnType<typeof trade>>['orders']) {
  const all = [];
  for (const { _id, business, places } of orders) {
    const { documents } = await t.send('GET', `/api/orders/${_id}/documents`);
    const invoices = documents.filter(({ kind }: Row) => kind === 'invoice');
    for (const { number, against, total: taxable, tax, roundOff, grandTotal } of documents) {
      const at = invoices.findIndex((invoice: Row) => invoice.number === (against ?? number));
      const place = places[at] as string;
      const large = place !== '33-Tamil Nadu' && paise(invoices[at].grandTotal) > 10_000_000;
      const [own, credit] = business ? ['b2b', 'cdnr'] : large ? ['b2cl', 'cdnur'] : ['b2cs', 'b2cs'];
      const amounts = {
        taxable: paise(taxable),
        tax: paise(tax),
        roundOff: paise(roundOff),
        value: paise(grandTotal),
      };
      all.push({
        number,
        place,
        business,
        section: against ? credit : own,
        sign: against ? -1 : 1,
        ...amounts,
      });
    }
  }
  return all;
}

test.each([
  [true, 1],
  [false, 2],
])(
  'with tax in prices %s, the GSTR-1, the documents and the cash agree to the paisa',
  async (pricesIncludeTax, seed) => {
    const { orders, money, refunds } = await trade(pricesIncludeTax, seed);
    const documents = await documentsOf(orders);
    const file = (section: string) => gstr1Rows(t, section, `month=${MONTH}`);
    const net = (some: typeof documents, key: 'taxable' | 'tax' | 'roundOff' | 'value') =>
      total(some, (each) => each.sign * each[key]);
    for (const { taxable, tax, roundOff, value } of documents) expect(taxable + tax + roundOff).toBe(value);

    // Each document that stands alone is in its own section, once, with its own amounts.
    const atRate: { rate: string | undefined; taxable: number }[] = [];
    for (const [section, name] of [
      ['b2b', 'Invoice'],
      ['b2cl', 'Invoice'],
      ['cdnr', 'Note'],
      ['cdnur', 'Note'],
    ] as const) {
      const rows = await file(section);
      const expected = documents.filter((each) => each.section === section);
      expect(expected).not.toEqual([]);
      expect(new Set(rows.map((row) => row[`${name} Number`]))).toEqual(
        new Set(expected.map(({ number }) => number)),
      );
      for (const { number, place, taxable, value, sign } of expected) {
        const own = rows.filter((row) => row[`${name} Number`] === number);
        expect(column(own, 'Taxable Value')).toBe(taxable);
        for (const row of own) {
          expect([row['Place Of Supply'], paise(row[`${name} Value`])]).toEqual([place, value]);
          atRate.push({ rate: row.Rate, taxable: sign * paise(row['Taxable Value']) });
        }
      }
    }

    const b2cs = await file('b2cs');
    for (const place of [...Object.values(PLACES), '30-Goa']) {
      const small = documents.filter((each) => each.section === 'b2cs' && each.place === place);
      expect(
        column(
          b2cs.filter((row) => row['Place Of Supply'] === place),
          'Taxable Value',
        ),
      ).toBe(net(small, 'taxable'));
    }
    atRate.push(...b2cs.map((row) => ({ rate: row.Rate, taxable: paise(row['Taxable Value']) })));

    const hsn = { b2b: await file('hsn-b2b'), b2c: await file('hsn-b2c') };
    for (const [rows, business] of [
      [hsn.b2b, true],
      [hsn.b2c, false],
    ] as const) {
      const own = documents.filter((each) => each.business === business);
      const local = own.filter(({ place }) => place === '33-Tamil Nadu');
      expect(column(rows, 'Taxable Value')).toBe(net(own, 'taxable'));
      expect(column(rows, 'Total Value')).toBe(net(own, 'value') - net(own, 'roundOff'));
      expect(column(rows, 'Integrated Tax Amount')).toBe(net(own, 'tax') - net(local, 'tax'));
      expect([column(rows, 'Central Tax Amount') * 2, column(rows, 'State/UT Tax Amount') * 2]).toEqual([
        net(local, 'tax'),
        net(local, 'tax'),
      ]);
    }
    const allHsn = [...hsn.b2b, ...hsn.b2c];
    expect(new Set(allHsn.map((row) => `${row.HSN} at ${row.Rate}`))).toEqual(
      new Set(['0902 at 5', '4901 at 0', '6211 at 5', '8471 at 18']),
    );
    for (const rate of ['0', '5', '18']) {
      const rows = allHsn.filter((row) => row.Rate === rate);
      const taxable = column(rows, 'Taxable Value');
      expect(
        total(
          atRate.filter((each) => each.rate === rate),
          (each) => each.taxable,
        ),
      ).toBe(taxable);
      // The portal works the tax out from the rate. Each document may have rounded it by a paisa.
      const tax = column(rows, 'Total Value') - taxable;
      expect(Math.abs(tax - (taxable * Number(rate)) / 100)).toBeLessThanOrEqual(documents.length);
    }
    // Of 54 orders of three kurtas, 6 were refused, and 12 sent one back. An exchange leaves the count as it was.
    expect(
      total(
        allHsn.filter((row) => row.HSN === '6211'),
        (row) => Number(row['Total Quantity']),
      ),
    ).toBe(48 * 3 - 12);

    expect((await file('docs')).map(Object.values)).toEqual([
      ['Invoices for outward supply', 'INV-2526-000001', 'INV-2526-000066', '66', '0'],
      ['Credit Note', 'CN-2526-000001', 'CN-2526-000030', '30', '0'],
    ]);

    const invoiced = total(Object.values(money), Number);
    const refunded = total(Object.values(refunds), Number);
    const credited = money.undone + refunded;
    expect(net(documents, 'value')).toBe(invoiced - credited);
    expect(column(allHsn, 'Total Value') + net(documents, 'roundOff')).toBe(invoiced - credited);
    expect(inPaise(await t.send('GET', `/api/cash/month?month=${MONTH}`))).toEqual({
      ...{ ...money, invoiced, credited, net: invoiced - credited },
      ...{ received: money.paid, lost: 0, overpaid: 0 },
    });
    expect(inPaise((await t.call(t.owner, 'GET', '/api/refunds')).totals)).toEqual({
      ...refunds,
      value: refunded,
    });
    const { owed, short } = await t.send('GET', '/api/cash/totals');
    expect(paise(owed.amount) + paise(short.amount)).toBe(money.owed);
    const shown = await t.send('GET', `/api/documents/totals?month=${MONTH}`);
    expect([shown.invoices, shown.creditNotes, shown.net].map((sums) => paise(sums.total))).toEqual([
      invoiced,
      credited,
      invoiced - credited,
    ]);
  },
  120_000,
);
