import type { Product } from '@haat/shared-contracts/catalog/product';
import { lineTotalsInPaise, toPaise } from '@haat/shared-contracts/money';
import fc from 'fast-check';
import { checkShop } from '../../ops/check/check-shop';
import { openInvoicingShop } from '../../testing/invoicing';
import { printedBy } from '../../testing/printed';
import { line } from '../../testing/shopping';
import { sumOf, totalPaise } from './document';
import { splitInvoiceTax } from './split-tax';

const LOCAL = { place: '', taxes: 'SGST' } as const;
const COLUMNS = ['Taxable Value', 'Total Tax', 'Total Value', 'IGST', 'CGST', 'SGST/UTGST', 'Round Off'];

test('CGST and SGST are equal on each line, half the rate at each rate, and rounded off to what was charged', () => {
  const item = fc.record({
    taxRate: fc.constantFrom(0.25, 5, 18),
    pricePaise: fc.nat(99_999),
    count: fc.integer({ min: 1, max: 5 }),
  });
  fc.assert(
    fc.property(fc.array(item, { maxLength: 40 }), fc.boolean(), (items, taxIncluded) => {
      const totals = lineTotalsInPaise(items.map((each) => ({ ...each, taxIncluded })));
      const charged = totals.map(({ totalPaise, taxPaise }, at) => ({
        count: items[at].count,
        tax_rate: items[at].taxRate * 100,
        taxable_paise: totalPaise,
        tax_paise: taxPaise,
      }));
      const lines = splitInvoiceTax(charged, LOCAL);
      expect(lines.map((each) => each.cgst_paise)).toEqual(lines.map((each) => each.sgst_paise));
      expect(lines.map(totalPaise)).toEqual(totals.map((each) => each.grandTotalPaise));
      for (const rate of [25, 500, 1800]) {
        const atRate = lines.filter(({ tax_rate }) => tax_rate === rate);
        expect(sumOf(atRate, 'cgst_paise')).toBe(
          Math.round((sumOf(atRate, 'taxable_paise') * rate) / 20_000),
        );
        expect(Math.abs(sumOf(atRate, 'round_off_paise'))).toBeLessThan(2);
      }
    }),
    { seed: 7 },
  );
});

test('₹999 with 5% in it is invoiced 23.79 and 23.79, less a paisa, on paper and in every file', async () => {
  const t = await openInvoicingShop();
  try {
    await t.send('PUT', '/api/settings/tax', { pricesIncludeTax: true, existingPrices: 'keep' });
    const order = await t.order([[await t.goods({ price: 999 }), 1]]);
    await t.move(order, 'Dispatched');
    const amounts = { total: 951.43, tax: 47.58, roundOff: -0.01, grandTotal: 999 };
    expect(await t.documents(order)).toMatchObject([amounts]);
    const { text } = await printedBy(() => t.file(`/api/orders/${order._id}/invoice`));
    expect(text).toContain('CGST\n₹23.79\nSGST\n₹23.79\nRound off\n-₹0.01\nTotal\n₹999.00');
    for (const report of ['states', 'hsn', 'documents']) {
      expect(await t.report(report)).toMatchObject([
        {
          CGST: '23.79',
          'SGST/UTGST': '23.79',
          'Total Tax': '47.58',
          'Round Off': '-0.01',
          'Total Value': '999',
        },
      ]);
    }
    await t.move(order, 'Rejected');
    expect(await t.documents(order)).toMatchObject([amounts, amounts]);
    expect(await checkShop(t.runtime)).toEqual([]);
  } finally {
    await t.close();
  }
});

test('an older invoice with unequal halves stays as it is, and its returns net each tax to nothing', async () => {
  const t = await openInvoicingShop();
  try {
    const order = await t.order([[await t.goods({ price: 100.2 }), 3]]);
    await t.move(order, 'Delivered');
    const older = { tax_paise: 1503, round_off_paise: 0 };
    await t.db.updateTable('documents').set(older).execute();
    await t.db
      .updateTable('document_lines')
      .set({ ...older, cgst_paise: 752, sgst_paise: 751 })
      .execute();
    for (let piece = 0; piece < 3; piece++) await t.takeBack(order, 0, 1);
    expect(
      (await t.report('documents')).map((row) => [row.CGST, row['SGST/UTGST'], row['Total Value']]),
    ).toEqual([
      ['7.52', '7.51', '315.63'],
      ['-2.51', '-2.51', '-105.21'],
      ['-2.5', '-2.5', '-105.21'],
      ['-2.51', '-2.5', '-105.21'],
    ]);
    expect(await checkShop(t.runtime)).toEqual([]);
  } finally {
    await t.close();
  }
});

test('a piece whose price includes tax is credited at that price, though its tax does not halve', async () => {
  const t = await openInvoicingShop();
  try {
    await t.send('PUT', '/api/settings/tax', { pricesIncludeTax: true, existingPrices: 'keep' });
    const order = await t.order([[await t.goods({ price: 150 }), 2]]);
    await t.move(order, 'Delivered');
    await t.takeBack(order, 0, 1);
    await t.takeBack(order, 0, 1);
    expect(await t.documents(order)).toMatchObject([
      { tax: 14.28, roundOff: 0.01, grandTotal: 300 },
      { tax: 7.14, roundOff: 0.01, grandTotal: 150 },
      { tax: 7.14, roundOff: 0, grandTotal: 150 },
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
      await t.send('PUT', '/api/settings/tax', { pricesIncludeTax, existingPrices: 'keep' });
      const counts: [Product, number][] = [];
      for (const { paise, count, tax } of items)
        counts.push([await t.goods({ price: paise / 100 }, tax), count]);
      const products = counts.map((each) => line(...each));
      const { total, tax, grandTotal } = await t.send('POST', '/api/carts', { products }, t.buyer);
      const order = await t.order(counts, { state });
      await t.move(order, 'Delivered');
      const [invoice] = await t.documents(order);
      expect(order).toMatchObject({ total, tax, grandTotal });
      expect(invoice).toMatchObject({ total, grandTotal });

      const due = toPaise(invoice.tax);
      const taxes = state === 'TN' ? [0, due / 2, due / 2, toPaise(tax) - due] : [toPaise(tax), 0, 0, 0];
      for (const report of ['states', 'hsn', 'documents']) {
        expect(await sumsOf(report)).toEqual([toPaise(total), due, toPaise(grandTotal), ...taxes]);
      }

      for (const [position] of items.entries()) await t.takeBack(order, position, 1, position % 2 === 0);
      expect(await sumsOf('states')).toEqual(await sumsOf('documents'));
      for (const row of await t.report('documents')) expect(row.CGST).toBe(row['SGST/UTGST']);
      for (const [position, { count }] of items.entries())
        if (count > 1) await t.takeBack(order, position, count - 1);
      for (const row of [...(await t.report('states')), ...(await t.report('hsn'))]) {
        expect([...COLUMNS.map((column) => row[column]), row.Quantity ?? '0']).toEqual(Array(8).fill('0'));
      }
    },
  );
  try {
    await fc.assert(sale, { seed: 7, numRuns: 15, endOnFailure: true });
    expect(await checkShop(t.runtime)).toEqual([]);
  } finally {
    await t.close();
  }
});
