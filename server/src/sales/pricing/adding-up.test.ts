import { toPaise } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import { amounts } from '@haat/shared-contracts/pricing/amounts';
import { sum } from '@haat/shared-contracts/pricing/shares';
import fc from 'fast-check';
import { offeringShop, type Counts } from '../../testing/offering';
import { ADDRESS } from '../../testing/test-shop';

const t = offeringShop();
const rupees = (max: number) => fc.integer({ min: 1, max: max * 100 }).map((paise) => paise / 100);
const paiseOf = (values: number[]) => sum(values.map(toPaise));

const sales = fc.record({
  items: fc.array(
    fc.record({
      price: fc.oneof(rupees(1), rupees(3000)),
      count: fc.integer({ min: 1, max: 3 }),
      tax: fc.constantFrom(
        {},
        { rate: 0 },
        { rate: 18, hsn: '8517' },
        { rate: 5, stepAbove: 2000, stepRate: 18 },
      ),
    }),
    { minLength: 1, maxLength: 4 },
  ),
  offer: fc.oneof(
    fc.record({ kind: fc.constant('percent'), value: rupees(100) }),
    fc.record({ kind: fc.constantFrom('amount', 'free-delivery'), value: rupees(2000) }),
  ),
  charges: fc.record({
    fee: rupees(100),
    freeFrom: rupees(9000),
    codFee: rupees(50),
    roundToRupee: fc.boolean(),
  }),
  place: fc.constantFrom({}, { state: 'Goa', pinCode: '403001' }),
  refused: fc.boolean(),
});

test.each([
  ['include', true],
  ['exclude', false],
])(
  'quote, order, invoice and credit notes agree to the paisa where prices %s tax',
  async (_, included) => {
    await t.includeTax(included);
    let number = 0;
    const sale = fc.asyncProperty(sales, async ({ items, offer, charges, place, refused }) => {
      const { code: coupon } = await t.offer({ ...offer, code: `CODE${number++}` });
      await t.charge(charges);
      await t.send('POST', '/api/addresses/new', { ...ADDRESS, ...place }, t.buyer);
      const counts: Counts = [];
      for (const { price, count, tax } of items) counts.push([await t.goods({ price }, tax), count]);

      const quote = await t.quote(counts, { coupon }, t.buyer);
      const order: Order = (await t.place(counts, { coupon, grandTotal: quote.grandTotal })).data;
      expect(order).toMatchObject(Object.fromEntries(Object.keys(amounts).map((key) => [key, quote[key]])));
      const { subtotal, discount, tax, chargesTax, delivery, codFee, roundOff, grandTotal } = order;
      const goods = paiseOf([subtotal, -discount, included ? 0 : tax]);
      expect(toPaise(subtotal)).toBe(sum(items.map(({ price, count }) => toPaise(price) * count)));
      expect(paiseOf(order.products.map((line) => line.amount))).toBe(goods);
      expect(goods + paiseOf([delivery, codFee, roundOff])).toBe(toPaise(grandTotal));

      await t.move(order, 'Dispatched', refused ? 'Rejected' : 'Delivered');
      for (const [position, { count }] of refused ? [] : items.entries())
        for (let piece = 0; piece < count; piece++) await t.takeBack(order, position, 1);
      const [invoice, ...notes] = await t.documents(order);
      expect(invoice.grandTotal).toBe(grandTotal);
      expect(paiseOf([invoice.tax, invoice.roundOff])).toBe(paiseOf([tax, chargesTax, roundOff]));
      expect(paiseOf(notes.map((note) => note.grandTotal))).toBe(refused ? toPaise(grandTotal) : goods);
      expect(paiseOf(notes.map((note) => note.total))).toBe(
        refused ? toPaise(invoice.total) : goods - toPaise(tax),
      );

      // With the goods back, only the tax of the lines of charges is left.
      const lines = await t.db
        .selectFrom('document_lines')
        .selectAll()
        .where('document_id', '=', invoice._id)
        .execute();
      const left = refused ? 0 : sum(lines.map((line) => (line.count === 0 ? line.tax_paise : 0)));
      expect(paiseOf([invoice.tax, ...notes.map((note) => -note.tax)])).toBe(left);
    });
    await fc.assert(sale, { seed: included ? 18 : 19, numRuns: 20, endOnFailure: true });
  },
  60_000,
);
