import { toPaise, toRupees } from '../money';
import type { Amounts, OfferName } from './amounts';

export type AmountRow = [label: string, rupees: number];

type Priced = Amounts & { offer?: OfferName | null };

/** The discount, the charges and the round-off, for those that are not 0. A discount is below 0. */
export function adjustmentRows(amounts: Priced): { discount: AmountRow[]; charges: AmountRow[] } {
  const shown = (...rows: AmountRow[]): AmountRow[] => rows.filter(([, rupees]) => rupees !== 0);
  const { offer } = amounts;
  return {
    discount: shown([offer ? `Discount (${offer.code ?? offer.title})` : 'Discount', -amounts.discount]),
    charges: shown(
      ['Delivery', amounts.delivery],
      ['Cash on Delivery Fee', amounts.codFee],
      ['Round Off', amounts.roundOff],
    ),
  };
}

/** The tax on the goods and on the charges together, in rupees. */
export function allTax({ tax, chargesTax }: Amounts): number {
  return toRupees(toPaise(tax) + toPaise(chargesTax));
}

/** What stands between the goods at their listed prices and the grand total. */
export function rowsAfterSubtotal(amounts: Priced, taxIncluded: boolean): AmountRow[] {
  const { discount, charges } = adjustmentRows(amounts);
  return taxIncluded
    ? [...discount, ...charges, ['Tax, included above', allTax(amounts)]]
    : [...discount, ['Tax', amounts.tax], ...charges];
}
