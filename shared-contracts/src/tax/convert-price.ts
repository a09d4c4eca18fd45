import { shareOf, toHundredths, toPaise, toRupees } from '../money';
import { costUnder, type AppliedRule } from './tax-rules';

/**
 * The price before tax that costs the buyer `cost`. Rounding and a stepped rate leave some totals out of reach, and
 * then it is the nearest one below, so that no price passes its MRP.
 */
function priceBeforeTax(rule: AppliedRule, cost: number): number {
  const nearby = [rule.rate, rule.stepRate ?? rule.rate].flatMap((rate) => {
    const paise = shareOf(toPaise(cost), 10_000, 10_000 + toHundredths(rate));
    return [paise, paise - 1];
  });
  const costOf = (paise: number): number => costUnder(rule, toRupees(paise), false);
  const [best = 1] = [...nearby, toPaise(rule.stepAbove ?? 0)]
    .filter((paise) => paise > 0 && costOf(paise) <= cost)
    .sort((a, b) => costOf(b) - costOf(a));
  return toRupees(best);
}

/** Restates a price in rupees, with tax if `toIncluded` and otherwise before tax, so that the buyer pays the same. */
export function convertPrice(rule: AppliedRule, price: number, toIncluded: boolean): number {
  return toIncluded ? costUnder(rule, price, false) : priceBeforeTax(rule, price);
}
