import fc from 'fast-check';
import { toPaise, totalsInPaise } from '../money';
import type { OfferTerms } from '../offers/offer';
import { rateAt } from '../tax/tax-rules';
import { NO_CHARGES, priceOrder, refundFor, type PricingLine } from './price-order';
import { spread, sum } from './shares';

const RUNS = { seed: 18, numRuns: 1_000 };
const paise = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 400_000 }));
const rupees = paise.map((each) => each / 100);
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { freq: 2 });

const carts = fc
  .tuple(
    fc.array(
      fc.record({
        pricePaise: paise,
        count: fc.integer({ min: 1, max: 12 }),
        rate: fc.constantFrom(0, 0.25, 5, 18, 40),
        steps: fc.boolean(),
        category: fc.constantFrom('a', 'b'),
      }),
      { minLength: 1, maxLength: 8 },
    ),
    fc.boolean(),
  )
  .map(([items, taxIncluded]) =>
    items.map(({ pricePaise, count, rate, steps, category }, at): PricingLine => {
      const taxRule = { hsn: '', rate, stepAbove: steps ? 2500 : null, stepRate: steps ? 18 : null };
      const taxRate = rateAt(taxRule, pricePaise / 100, taxIncluded);
      return {
        productId: `${at}`,
        categoryIds: [category],
        pricePaise,
        count,
        taxRate,
        taxIncluded,
        taxRule,
      };
    }),
  );

const offers = fc
  .tuple(
    fc.oneof(
      fc.record({
        kind: fc.constant('percent' as const),
        value: fc.oneof(
          fc.constant(100),
          fc.integer({ min: 1, max: 10_000 }).map((each) => each / 100),
        ),
        maxDiscount: maybe(rupees),
      }),
      fc.record({
        kind: fc.constantFrom('amount', 'free-delivery'),
        value: rupees,
        maxDiscount: fc.constant(null),
      }),
    ),
    fc.record({
      minSubtotal: maybe(rupees),
      categoryIds: fc.subarray(['a']),
      productIds: fc.subarray(['1']),
    }),
  )
  .map(([gives, needs]): OfferTerms => ({ ...gives, ...needs }));

const charges = fc.record({
  fee: rupees,
  freeFrom: maybe(rupees),
  codFee: rupees,
  roundToRupee: fc.boolean(),
});

test('shares add up exactly, and each is within a paisa of its proportion, even for the largest order', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1e13 }), { minLength: 1, maxLength: 200 });
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e13 }), weights, (amount, all) => {
      const shares = spread(amount, all);
      expect(sum(shares)).toBe(amount);
      const furthest = Math.max(
        ...shares.map((share, at) => Math.abs(share - amount * (all[at] / sum(all)))),
      );
      expect(furthest).toBeLessThan(1.01);
    }),
    { ...RUNS, numRuns: 200 },
  );
});

test("with no offer and no charges, the totals are the cart's", () => {
  fc.assert(
    fc.property(carts, (lines) => {
      const price = priceOrder(lines, NO_CHARGES);
      expect({
        totalPaise: sum(price.lines.map((line) => line.taxablePaise)),
        taxPaise: sum(price.lines.map((line) => line.taxPaise)),
        grandTotalPaise: price.grandTotalPaise,
      }).toEqual(totalsInPaise(lines));
    }),
    RUNS,
  );
});

test('lines, discount, charges and taxes add up to the grand total, and none is below 0', () => {
  fc.assert(
    fc.property(carts, charges, offers, (lines, due, offer) => {
      const price = priceOrder(lines, due, offer);
      const listed = sum(lines.map((line) => line.pricePaise * line.count));
      const taxOnTop = sum(price.lines.map((line) => (line.taxIncluded ? 0 : line.taxPaise)));
      const charged = price.deliveryPaise + price.codFeePaise;
      expect(price.grandTotalPaise).toBe(
        listed - price.discountPaise + taxOnTop + charged + price.roundOffPaise,
      );
      expect(sum(price.lines.map((line) => line.discountPaise))).toBe(price.discountPaise);
      expect(sum(price.lines.map((line) => line.chargesPaise))).toBe(charged);
      expect(price.codFeePaise).toBe(toPaise(due.codFee));
      expect(due.roundToRupee ? price.grandTotalPaise % 100 : price.roundOffPaise).toBe(0);
      expect(Math.abs(price.roundOffPaise)).toBeLessThanOrEqual(50);
      const parts = price.lines.flatMap((line) => [
        ...[line.discountPaise, line.taxablePaise, line.taxPaise],
        ...[line.chargesTaxPaise, line.chargesPaise - line.chargesTaxPaise],
      ]);
      expect(Math.min(...parts)).toBeGreaterThanOrEqual(0);

      for (const rate of new Set(price.lines.map((line) => line.taxRate))) {
        const own = price.lines.filter((line) => line.taxRate === rate);
        const goodsTax = (sum(own.map((line) => line.taxablePaise)) * rate) / 100;
        const chargesTax = (sum(own.map((line) => line.chargesPaise)) * rate) / (100 + rate);
        expect(Math.abs(sum(own.map((line) => line.taxPaise)) - goodsTax)).toBeLessThan(0.71);
        expect(Math.abs(sum(own.map((line) => line.chargesTaxPaise)) - chargesTax)).toBeLessThan(0.51);
      }
    }),
    RUNS,
  );
});

test("a line's returns add up to what was paid for it, however they are split", () => {
  fc.assert(
    fc.property(carts, offers, fc.integer({ min: 1, max: 5 }), (lines, offer, atOnce) => {
      for (const line of priceOrder(lines, NO_CHARGES, offer).lines) {
        const refunds = [];
        for (let back = 0; back < line.count; back += atOnce)
          refunds.push(refundFor(line, back, Math.min(atOnce, line.count - back)));
        expect(sum(refunds.map((each) => each.taxablePaise))).toBe(line.taxablePaise);
        expect(sum(refunds.map((each) => each.taxPaise))).toBe(line.taxPaise);
        expect(
          Math.min(...refunds.flatMap((each) => [each.taxablePaise, each.taxPaise])),
        ).toBeGreaterThanOrEqual(0);
      }
    }),
    RUNS,
  );
});
