import { TAX_PERCENT, toHundredths } from '@haat/shared-contracts/money';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { readPublicSettings } from './public-settings';

/** Whether any product on sale is sold with tax. A product without a rate follows its sub-category's whole rule. */
export async function chargesTax(db: Db): Promise<boolean> {
  if (!(await readPublicSettings(db)).collectsTax) return false;
  const taxed = await db
    .selectFrom('products as p')
    .innerJoin('sub_categories as s', 's.id', 'p.sub_category_id')
    .select('p.id')
    .where('p.archived_at', 'is', null)
    .where('p.draft', '=', 0)
    .where(
      sql<boolean>`case
        when p.tax_rate is not null then p.tax_rate + coalesce(p.step_rate, 0)
        when s.tax_rate is not null then s.tax_rate + coalesce(s.step_rate, 0)
        else ${sql.lit(toHundredths(TAX_PERCENT))}
      end > 0`,
    )
    .limit(1)
    .executeTakeFirst();
  return taxed !== undefined;
}
