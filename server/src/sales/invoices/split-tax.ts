import { shareOf } from '@haat/shared-contracts/money';
import { sumOf, type DocumentLine, type Particulars } from './document';

type Taxes = Pick<DocumentLine, 'tax_paise' | 'cgst_paise' | 'sgst_paise' | 'igst_paise' | 'round_off_paise'>;
/** Its `tax_paise` is what the buyer was charged, which is rounded once at the whole rate. */
type Charged = Pick<DocumentLine, 'count' | 'taxable_paise' | 'tax_paise'>;

function atHalfRate(taxablePaise: number, rate: number): number {
  return shareOf(taxablePaise, rate, 20_000);
}

function isWithinState(supply: Particulars['supply']): boolean {
  return supply !== null && supply.taxes !== 'IGST';
}

function unsplit(supply: Particulars['supply'], tax: number): Taxes {
  return { tax_paise: tax, cgst_paise: 0, sgst_paise: 0, igst_paise: supply ? tax : 0, round_off_paise: 0 };
}

/** The round-off keeps the total at what was charged. */
function split(charged: number, cgst: number, sgst: number): Taxes {
  const tax = cgst + sgst;
  return {
    tax_paise: tax,
    cgst_paise: cgst,
    sgst_paise: sgst,
    igst_paise: 0,
    round_off_paise: charged - tax,
  };
}

/**
 * CGST and SGST are equal, each worked out at half the rate. Like an order's tax they are rounded once per rate, on
 * a running total, so the round-off does not grow with the number of lines.
 */
export function splitInvoiceTax<Line extends Charged & { tax_rate: number }>(
  lines: Line[],
  supply: Particulars['supply'],
): (Line & Taxes)[] {
  const taxableSoFar = new Map<number, number>();
  return lines.map((line) => {
    if (!isWithinState(supply)) return { ...line, ...unsplit(supply, line.tax_paise) };
    const before = taxableSoFar.get(line.tax_rate) ?? 0;
    const after = before + line.taxable_paise;
    taxableSoFar.set(line.tax_rate, after);
    const half = atHalfRate(after, line.tax_rate) - atHalfRate(before, line.tax_rate);
    return { ...line, ...split(line.tax_paise, half, half) };
  });
}

/**
 * The taxes on `returned` pieces of an invoiced line, after the `credited` ones. The last piece takes all that is
 * left of each tax, so a line nets to zero even where an older invoice gave CGST an odd paisa.
 */
export function splitCreditTax(
  invoiced: DocumentLine,
  supply: Particulars['supply'],
  credited: DocumentLine[],
  returned: Charged,
): Taxes {
  if (!isWithinState(supply)) return unsplit(supply, returned.tax_paise);
  const cgstLeft = invoiced.cgst_paise - sumOf(credited, 'cgst_paise');
  const sgstLeft = invoiced.sgst_paise - sumOf(credited, 'sgst_paise');
  if (sumOf(credited, 'count') + returned.count === invoiced.count) {
    return split(returned.tax_paise, cgstLeft, sgstLeft);
  }
  const taxable = sumOf(credited, 'taxable_paise') + returned.taxable_paise;
  const due = atHalfRate(taxable, invoiced.tax_rate) - sumOf(credited, 'cgst_paise');
  const half = Math.max(0, Math.min(due, cgstLeft, sgstLeft));
  return split(returned.tax_paise, half, half);
}
