import { toHundredths, toPaise, toRupees } from '@haat/shared-contracts/money';
import type { TaxRule } from '@haat/shared-contracts/tax/tax-rule';
import type { Selectable } from 'kysely';
import type { TaxColumns } from '../../platform/database/tables/catalog';

type Columns = Selectable<TaxColumns>;

export function taxRuleOf(row: Columns): TaxRule {
  return {
    hsn: row.hsn,
    rate: row.tax_rate === null ? null : row.tax_rate / 100,
    stepAbove: row.step_above_paise === null ? null : toRupees(row.step_above_paise),
    stepRate: row.step_rate === null ? null : row.step_rate / 100,
  };
}

export function taxColumnsOf({ hsn, rate, stepAbove, stepRate }: TaxRule): Columns {
  return {
    hsn,
    tax_rate: rate === null ? null : toHundredths(rate),
    step_above_paise: stepAbove === null ? null : toPaise(stepAbove),
    step_rate: stepRate === null ? null : toHundredths(stepRate),
  };
}
