import type { DocumentKind } from '@haat/shared-contracts/invoices/document-kinds';
import { GSTR1_SECTIONS, type Gstr1Section } from '@haat/shared-contracts/invoices/gstr1-sections';
import type { GstReturn, PeriodTotals, Sums } from '@haat/shared-contracts/invoices/period-totals';
import { toRupees } from '@haat/shared-contracts/money';
import { indiaDate } from '../../platform/database/india-time';
import type { Db } from '../../platform/database/tables';
import { totalPaise } from '../invoices/document';
import { NEW_SECTION, type Section } from './gstr1-sections';
import type { Period } from './period';
import { addLines, documentsIn, NO_FIGURES, type Figures } from './period-documents';

interface Tally {
  documents: number;
  figures: Figures;
}

interface ReturnTally {
  figures: Figures;
  sections: [Gstr1Section, Section][];
}

const newTally = (): Tally => ({ documents: 0, figures: NO_FIGURES });

function newReturnTally(): ReturnTally {
  return { figures: NO_FIGURES, sections: GSTR1_SECTIONS.map((name) => [name, NEW_SECTION[name]()]) };
}

function toSums({ documents, figures }: Tally, sign = 1): Sums {
  return {
    count: documents,
    taxable: toRupees(sign * figures.taxable_paise),
    tax: toRupees(sign * figures.tax_paise),
    roundOff: toRupees(sign * figures.round_off_paise),
    total: toRupees(sign * totalPaise(figures)),
  };
}

function toReturn([gstin, { figures, sections }]: [string, ReturnTally]): GstReturn {
  return {
    gstin,
    taxable: toRupees(figures.taxable_paise),
    igst: toRupees(figures.igst_paise),
    cgst: toRupees(figures.cgst_paise),
    sgst: toRupees(figures.sgst_paise),
    sections: sections.map(([name, section]) => ({ name, rows: section.rows().length })),
  };
}

export async function periodTotals(db: Db, period: Period): Promise<PeriodTotals> {
  const kinds: Record<DocumentKind, Tally> = {
    invoice: newTally(),
    receipt: newTally(),
    'credit-note': newTally(),
  };
  const net = newTally();
  const returns = new Map<string, ReturnTally>();
  for await (const entry of documentsIn(db, period)) {
    for (const tally of [kinds[entry.kind], net]) {
      tally.documents += 1;
      tally.figures = addLines(tally.figures, entry, entry.lines);
    }
    if (!entry.supply) continue;
    const gstReturn = returns.get(entry.gstin) ?? newReturnTally();
    gstReturn.figures = addLines(gstReturn.figures, entry, entry.lines);
    for (const [, section] of gstReturn.sections) section.add(entry);
    returns.set(entry.gstin, gstReturn);
  }
  return {
    from: indiaDate(period.start),
    to: indiaDate(period.end - 1),
    invoices: toSums(kinds.invoice),
    receipts: toSums(kinds.receipt),
    creditNotes: toSums(kinds['credit-note'], -1),
    net: toSums(net),
    returns: [...returns].map(toReturn),
  };
}
