import fc from 'fast-check';
import { formatRupees, isWholePaise, taxOn, toPaise, toRupees, totalsOf } from './money';

const paise = fc.integer({ min: 0, max: 1e14 });
const taxed = { taxRate: 5, taxIncluded: false };
const seeded = { seed: 1 };

test.each([
  [499.9, 25, 524.9],
  [100.1, 5.01, 105.11],
  [0.09, 0, 0.09],
  [0.1, 0.01, 0.11],
])('a subtotal of %d is taxed %d and totals %d', (price, tax, grandTotal) => {
  expect(totalsOf([{ ...taxed, price, count: 1 }])).toEqual({ total: price, tax, grandTotal });
});

test('rounds tax once, not per line', () => {
  const line = { ...taxed, price: 0.1, count: 1 };
  expect(totalsOf([line, line]).tax).toBe(0.01);
});

test('tax equals exact arithmetic, rounded half up', () => {
  fc.assert(
    fc.property(paise, (amount) => {
      expect(BigInt(taxOn(amount, taxed))).toBe((BigInt(amount) * 5n + 50n) / 100n);
    }),
    seeded,
  );
});

test('an amount survives the trip through rupees', () => {
  fc.assert(
    fc.property(paise, (amount) => {
      expect(toPaise(toRupees(amount))).toBe(amount);
      expect(isWholePaise(toRupees(amount))).toBe(true);
    }),
    seeded,
  );
});

test('a third decimal is not whole paise', () => {
  expect(isWholePaise(1.005)).toBe(false);
});

test('groups digits as India does', () => {
  const india = new Intl.NumberFormat('en-IN', { style: 'currency', currency: 'INR' });
  expect(formatRupees(123456)).toBe('₹1,23,456.00');
  fc.assert(
    fc.property(paise, (amount) => {
      expect(formatRupees(toRupees(amount))).toBe(india.format(toRupees(amount)));
    }),
    seeded,
  );
});
