import type { DocumentLine, Particulars } from './document';

type Split = Pick<DocumentLine, 'cgst_paise' | 'sgst_paise' | 'igst_paise'>;
type Taxed = Pick<DocumentLine, 'position' | 'tax_rate' | 'tax_paise'>;

const largerHalf = (paise: number): number => Math.ceil(paise / 2);

function split(supply: Particulars['supply'], tax: number, cgst: number): Split {
  if (supply && supply.taxes !== 'IGST') return { cgst_paise: cgst, sgst_paise: tax - cgst, igst_paise: 0 };
  return { cgst_paise: 0, sgst_paise: 0, igst_paise: supply ? tax : 0 };
}

/**
 * The invoice's tax is halved once, and its odd paisa goes to CGST. Halving each line would let CGST run ahead by a
 * paisa a line. So a line gets what it adds to the half so far, a rate at a time, and the two taxes are within a
 * paisa on every line, at every rate and in all.
 */
export function splitInvoiceTax<Line extends Taxed>(
  lines: Line[],
  supply: Particulars['supply'],
): (Line & Split)[] {
  let soFar = 0;
  return lines
    .toSorted((a, b) => a.tax_rate - b.tax_rate)
    .map((line) => {
      const before = soFar;
      soFar += line.tax_paise;
      return { ...line, ...split(supply, line.tax_paise, largerHalf(soFar) - largerHalf(before)) };
    })
    .sort((a, b) => a.position - b.position);
}

/** Splits `tax` of an invoiced line, after `credited` of it. However it comes back, all of it nets each tax to zero. */
export function splitCreditTax(
  invoiced: Split,
  supply: Particulars['supply'],
  credited: number,
  tax: number,
): Split {
  const cgstOf = (paise: number): number => Math.min(largerHalf(paise), invoiced.cgst_paise);
  return split(supply, tax, cgstOf(credited + tax) - cgstOf(credited));
}
