import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { toPaise } from '@haat/shared-contracts/money';
import type { PricingLine } from '@haat/shared-contracts/pricing/price-order';
import { NO_TAX_RULE, ruleFor, ruleInForce } from '@haat/shared-contracts/tax/tax-rules';
import { taxRuleOf } from '../../catalog/tax/tax-columns';
import type { Db } from '../../platform/database/tables';

export interface SoldLine {
  product: Product;
  variant: Variant;
  count: number;
}

export function pricingLine({ product, variant, count }: SoldLine): PricingLine {
  return {
    productId: product._id,
    categoryIds: [product.categoryObj._id, product.subCategoryObj._id],
    pricePaise: toPaise(variant.price),
    count,
    taxRate: variant.taxRate,
    taxIncluded: variant.taxIncluded,
  };
}

/** For lines that may be discounted, since a rate that steps with the price looks at the discounted value. */
export async function linesWithTaxRules(
  db: Db,
  lines: SoldLine[],
  collectsTax: boolean,
): Promise<Required<PricingLine>[]> {
  const ids = lines.flatMap(({ product }) => (product.tax.rate === null ? [product.subCategoryObj._id] : []));
  const rows =
    ids.length > 0 ? await db.selectFrom('sub_categories').selectAll().where('id', 'in', ids).execute() : [];
  const inherited = new Map(rows.map((row) => [row.id, taxRuleOf(row)]));
  return lines.map((line) => {
    const rule = ruleFor(line.product.tax, inherited.get(line.product.subCategoryObj._id) ?? NO_TAX_RULE);
    return { ...pricingLine(line), taxRule: ruleInForce(rule, collectsTax) };
  });
}
