import type { Variant } from '@haat/shared-contracts/catalog/product';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { formatRupees, priceWithTax, toRupees } from '@haat/shared-contracts/money';
import { costUnder, NO_TAX_RULE, ruleFor } from '@haat/shared-contracts/tax/tax-rules';
import { readPublicSettings } from '../../core/settings/public-settings';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Listeners } from '../../platform/events/domain-events';
import { taxRuleOf } from './tax-columns';

const PAGE = 5_000;
const MAX_NAMED = 3;

export function isAboveMrp(variant: Variant): boolean {
  return variant.mrp !== null && priceWithTax(variant) > variant.mrp;
}

/**
 * Call it after a change of tax. It refuses the change, naming products, if it lifts any price with its tax above the MRP.
 * Archived products cannot be edited, so they are checked when they are restored.
 */
export async function refusePricesAboveMrp(
  trx: Trx,
  subCategoryId?: string,
  advice = 'Lower those prices first',
): Promise<void> {
  const { pricesIncludeTax, collectsTax } = await readPublicSettings(trx);
  if (!collectsTax) return;
  const subCategories = await trx.selectFrom('sub_categories').selectAll().execute();
  const inherited = new Map(subCategories.map((row) => [row.id, taxRuleOf(row)]));
  const withMrp = trx
    .selectFrom('variants')
    .innerJoin('products', 'products.id', 'variants.product_id')
    .select(['variants.id', 'variants.price_paise', 'mrp_paise', 'options', 'title', 'sub_category_id'])
    .select(['hsn', 'tax_rate', 'step_above_paise', 'step_rate'])
    .where('mrp_paise', 'is not', null)
    .where('retired_at', 'is', null)
    .where('archived_at', 'is', null)
    .$if(subCategoryId !== undefined, (query) => query.where('sub_category_id', '=', subCategoryId ?? ''))
    .orderBy('variants.id')
    .limit(PAGE);

  const named: string[] = [];
  let count = 0;
  for (let after: string | undefined = ''; after !== undefined;) {
    const last: string = after;
    const rows = await withMrp.where('variants.id', '>', last).execute();
    for (const row of rows) {
      const rule = ruleFor(taxRuleOf(row), inherited.get(row.sub_category_id) ?? NO_TAX_RULE);
      const cost = costUnder(rule, toRupees(row.price_paise), pricesIncludeTax);
      const mrp = toRupees(row.mrp_paise ?? 0);
      if (cost <= mrp || ++count > MAX_NAMED) continue;
      const name = lineName(row.title, JSON.parse(row.options) as Variant['options']);
      named.push(`${name} would cost ${formatRupees(cost)}, above its MRP of ${formatRupees(mrp)}`);
    }
    after = rows[PAGE - 1]?.id;
  }
  if (count === 0) return;
  const more = count > MAX_NAMED ? `; and ${(count - MAX_NAMED).toLocaleString('en-IN')} more` : '';
  throw new Refusal(409, `With this tax, ${named.join('; ')}${more}. ${advice}`);
}

const ADVICE = {
  'prices-include-tax': 'Convert the prices, or lower those first',
  gstin: "Turn on 'Prices include tax', or lower those prices, first",
};

export const mrpListeners: Listeners = {
  'tax.changed': (trx, { cause }) => refusePricesAboveMrp(trx, undefined, ADVICE[cause]),
};
