import { NO_TAX_RULE, ruleFor, type AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { groupBy } from '../../platform/database/rows';
import type { Db, Row } from '../../platform/database/tables';
import { taxRuleOf } from './tax-columns';

const PAGE = 500;

export interface TaxedProduct extends Pick<Row<'products'>, 'id' | 'title' | 'price_paise' | 'updated_at'> {
  onSale: boolean;
  rule: AppliedRule;
  variants: Pick<Row<'variants'>, 'id' | 'options' | 'price_paise' | 'retired_at'>[];
}

/**
 * Every product that has a tax rate above 0, a page at a time. Drafts, archived products and retired variants are
 * included, since they can come back.
 */
export async function* taxedProducts(db: Db): AsyncGenerator<TaxedProduct[]> {
  const subCategories = await db.selectFrom('sub_categories').selectAll().execute();
  const inherited = new Map(subCategories.map((row) => [row.id, taxRuleOf(row)]));
  for (let after = ''; ;) {
    const rows = await db
      .selectFrom('products')
      .select(['id', 'title', 'price_paise', 'updated_at', 'draft', 'archived_at', 'sub_category_id'])
      .select(['hsn', 'tax_rate', 'step_above_paise', 'step_rate'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE)
      .execute();
    const last = rows.at(-1);
    if (!last) return;
    const ids = rows.map(({ id }) => id);
    const variants = await db
      .selectFrom('variants')
      .select(['id', 'product_id', 'options', 'price_paise', 'retired_at'])
      .where('product_id', 'in', ids)
      .orderBy('position')
      .execute();
    const variantsOf = groupBy(variants, (variant) => variant.product_id);
    yield rows
      .map((row) => ({
        ...row,
        onSale: row.draft === 0 && row.archived_at === null,
        rule: ruleFor(taxRuleOf(row), inherited.get(row.sub_category_id) ?? NO_TAX_RULE),
        variants: variantsOf.get(row.id) ?? [],
      }))
      .filter(({ rule }) => rule.rate > 0 || (rule.stepRate ?? 0) > 0);
    after = last.id;
  }
}
