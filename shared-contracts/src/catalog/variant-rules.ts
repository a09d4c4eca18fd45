/** What a product's variants must satisfy, wherever they come from. Each check returns an error, or undefined. */

import { formatRupees } from '../money';
import { costUnder, type AppliedRule } from '../tax/tax-rules';
import { filterKey } from './filter-key';
import type { Variant } from './product';
import { variantName } from './variants';

type Options = Variant['options'];

/** Options are a JSON object, which would drop `__proto__` and move a name of digits to the front. */
export function optionNameFault(name: string): string | undefined {
  if (name === '__proto__') return 'An option cannot be named __proto__';
  return /^\d+$/.test(name)
    ? `An option's name needs a letter, such as Size, and ${name} has none`
    : undefined;
}

/** Equal for two variants that a shopper could not tell apart. */
export function combinationKey(options: Options): string {
  const pairs = Object.entries(options).map((pair) => JSON.stringify(pair.map(filterKey)));
  return pairs.sort().join();
}

export interface VariantFault {
  index: number;
  field: 'options' | 'sku';
  message: string;
}

export function variantsFault(
  variants: readonly { options: Options; sku?: string | null }[],
): VariantFault | undefined {
  const namesOf = (options: Options = {}): string => JSON.stringify(Object.keys(options).sort());
  const [combinations, skus] = [new Set<string>(), new Set<string>()];
  for (const [index, { options, sku }] of variants.entries()) {
    if (namesOf(options) !== namesOf(variants[0]?.options)) {
      return { index, field: 'options', message: 'Every variant must have the same options' };
    }
    if (combinations.has(combinationKey(options))) {
      const name = variantName(options);
      const message = name
        ? `The variant ${name} is given twice`
        : 'Variants need an option, such as Size, to tell them apart';
      return { index, field: 'options', message };
    }
    if (sku && skus.has(sku)) return { index, field: 'sku', message: `The SKU ${sku} is given twice` };
    combinations.add(combinationKey(options));
    if (sku) skus.add(sku);
  }
  return undefined;
}

/** An MRP includes tax, and selling above it is against the law. */
export function mrpFault(
  { price, mrp }: { price: number; mrp?: number | null },
  rule: AppliedRule,
  taxIncluded: boolean,
): string | undefined {
  const cost = costUnder(rule, price, taxIncluded);
  if (!mrp || cost <= mrp) return undefined;
  return `The price with tax, ${formatRupees(cost)}, is above the MRP of ${formatRupees(mrp)}`;
}
