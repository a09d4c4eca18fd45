import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { formatRupees } from '@haat/shared-contracts/money';
import { costUnder, type AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { readNumber } from '@haat/shared-contracts/text/typed-number';

/** Such as '₹525.00 with tax', once there is a price to work it out from. */
export function costHint(typedPrice: string, rule: AppliedRule | undefined): string | undefined {
  const price = readNumber(typedPrice) ?? 0;
  if (!rule || price <= 0 || !shopFacts().store.collectsTax) return undefined;
  return `${formatRupees(costUnder(rule, price, shopFacts().store.pricesIncludeTax))} with tax`;
}
