import type { Product } from '@haat/shared-contracts/entities';
import { toPaise } from '@haat/shared-contracts/money';
import fc from 'fast-check';
import { checkShop } from '../check/check-shop';
import { openInvoicingShop } from '../testing/invoicing';
import { line } from '../testing/shopping';
import { sumOf } from './document';
import { splitCreditTax, splitInvoiceTax } from './split-tax';

const LOCAL = { place: '', taxes: 'SGST' } as const;
const COLUMNS = ['Taxable Value', 'Total Tax', 'Total Value', 'IGST', 'CGST', 'SGST/UTGST'];

test('CGST and SGST are within a paisa on each line and at each rate, and the odd one of the whole is CGST', () => {
  const taxed = fc.record({ tax_rate: fc.constantFrom(25, 500, 1800), tax_paise: fc.nat(999) });
  fc.assert(
    fc.property(fc.array(taxed, { maxLength: 40 }), (given) => {
      const lines = splitInvoiceTax(
        given.map((each, position) => ({ ...each, position })),
        LOCAL,
      );
      const lead = (some: typeof lines) => sumOf(some, 'cgst_paise') - sumOf(some, 'sgst_paise');
      expect(lines.map((each) => each.cgst_paise + each.sgst_paise)).toEqual(
        given.map((each) => each.tax_paise),
      );
      expect(lead(lines)).toBe(sumOf(given, 'tax_paise') % 2);
      for (const each of lines) {
        expect(Math.abs(lead([each]))).toBeLessThan(2);
        expect(Math.abs(lead(lines.filter(({ tax_rate }) => tax_rate === each.tax_rate)))).toBeLessThan(2);
      }
    }),
    { seed: 7 },
  );
});

test('the parts of a line, credited one by one, are never below zero and undo both taxes exactly', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9)), fc.constantFrom(Math.ceil, Math.floor), (parts, round) => {
      const tax = parts.reduce((sum, part) => sum + part, 0);
      const left = { cgst_paise: round(tax / 2), sgst_paise: tax - round(tax / 2), igst_paise: 0 };
      const invoiced = { ...left };
      for (const part of parts) {
        const credit = splitCreditTax(invoiced, LOCAL, tax - left.cgst_paise - left.sgst_paise, part);
        expect(Math.min(credit.cgst_paise, credit.sgst_paise)).toBeGreaterThanOrEqual(0);
        left.cgst_paise -= credit.cgst_paise;
        left.sgst_paise -= credit.sgst_paise;
      }
      expect(left).toEqual({ cgst_paise: 0, sgst_paise: 0, igst_paise: 0 });
    }),
    { seed: 7 },
  );
});

test('a piece whose price includes tax is credited at that price, though its tax does not halve', async () => {
  const t = await openInvoicingShop();
  try {
    await t.send('PUT', '/api/settings/tax', { pricesIncludeTax: true });
    const order = await t.order([[await t.goods({ price: 150 }), 2]]);
    await t.move(order, 'Delivered');
    await t.takeBack(order, 0, 1);
    await t.takeBack(order, 0, 1);
    expect(await t.documents(order)).toMatchObject([
      { tax: 14.29, grandTotal: 300 },
      { tax: 7.15, grandTotal: 150 },
      { tax: 7.14, grandTotal: 150 },
    ]);
  } finally {
    await t.close();
  }
});

test('cart, order, invoice and the month agree to the paisa, and returning everything nets to nothing', async () => {
  const t = await openInvoicingShop();
  const sumsOf = async (report: string) => {
    const rows = await t.report(report);
    return COLUMNS.map((column) => rows.reduce((sum, row) => sum + toPaise(Number(row[column])), 0));
  };
  const item = fc.record({
    paise: fc.oneof(fc.integer({ min: 1, max: 9999 }), fc.integer({ min: 240_000, max: 270_000 })),
    count: fc.integer({ min: 1, max: 4 }),
    tax: fc.constantFrom(
      {},
      { rate: 0 },
      { rate: 0.25 },
      { rate: 18, hsn: '8517' },
      { rate: 5, stepAbove: 2500, stepRate: 18 },
    ),
  });
  const sale = fc.asyncProperty(
    fc.array(item, { minLength: 1, maxLength: 5 }),
    fc.boolean(),
    fc.constantFrom('TN', 'Goa'),
    async (items, pricesIncludeTax, state) => {
      await t.send('PUT', '/api/settings/tax', { pricesIncludeTax });
      const counts: [Product, number][] = [];
      for (const { paise, count, tax } of items)
        counts.push([await t.goods({ price: paise / 100 }, tax), count]);
      const products = counts.map((each) => line(...each));
      const { total, tax, grandTotal } = await t.send('POST', '/api/carts', { products }, t.buyer);
      const order = await t.order(counts, { state });
      await t.move(order, 'Delivered');
      expect([order, ...(await t.documents(order))]).toMatchObject(Array(2).fill({ total, tax, grandTotal }));

      const due = toPaise(tax);
      const taxes = state === 'TN' ? [0, Math.ceil(due / 2), Math.floor(due / 2)] : [due, 0, 0];
      for (const report of ['states', 'hsn', 'documents']) {
        expect(await sumsOf(report)).toEqual([toPaise(total), due, toPaise(grandTotal), ...taxes]);
      }

      for (const [position] of items.entries()) await t.takeBack(order, position, 1, position % 2 === 0);
      expect(await sumsOf('states')).toEqual(await sumsOf('documents'));
      for (const [position, { count }] of items.entries())
        if (count > 1) await t.takeBack(order, position, count - 1);
      for (const row of [...(await t.report('states')), ...(await t.report('hsn'))]) {
        expect([...COLUMNS.map((column) => row[column]), row.Quantity ?? '0']).toEqual(Array(7).fill('0'));
      }
    },
  );
  try {
    await fc.assert(sale, { seed: 7, numRuns: 15, endOnFailure: true });
    expect(await checkShop(t.shop)).toEqual([]);
  } finally {
    await t.close();
  }
});
