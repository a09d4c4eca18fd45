import { priceWithTax, TAX_PERCENT, taxableValue, taxOn, toPaise } from '../money';
import type { TaxRule } from './tax-rule';

export const NO_TAX_RULE: TaxRule = { hsn: '', rate: null, stepAbove: null, stepRate: null };

/** A rule whose rate is known. */
export interface AppliedRule extends TaxRule {
  rate: number;
}

/** A rate is inherited together with its step, and the HSN by itself. */
export function ruleFor(product: TaxRule, subCategory: TaxRule): AppliedRule {
  const rates = product.rate === null ? subCategory : product;
  return { ...rates, rate: rates.rate ?? TAX_PERCENT, hsn: product.hsn || subCategory.hsn };
}

/** A seller without a GSTIN may not collect tax, whatever the rates say. */
export function ruleInForce(rule: AppliedRule, collectsTax: boolean): AppliedRule {
  return collectsTax ? rule : { ...rule, rate: 0, stepAbove: null, stepRate: null };
}

/** The step looks at a piece's taxable value. Where the price includes tax, that is its value at the lower rate. */
export function rateAt(
  { rate, stepAbove, stepRate }: AppliedRule,
  price: number,
  taxIncluded: boolean,
): number {
  if (stepAbove === null || stepRate === null) return rate;
  const paise = toPaise(price);
  const value = taxableValue(paise, taxOn(paise, { taxRate: rate, taxIncluded }), taxIncluded);
  return value > toPaise(stepAbove) ? stepRate : rate;
}

/** What one piece costs the buyer under a rule, in rupees. */
export function costUnder(rule: AppliedRule, price: number, taxIncluded: boolean): number {
  return priceWithTax({ price, taxRate: rateAt(rule, price, taxIncluded), taxIncluded });
}
