/** The columns and values are those that the GST offline tool imports. It reads columns by name. */

import type { Gstr1Section } from '@haat/shared-contracts/invoices/gstr1-sections';
import { toRupees } from '@haat/shared-contracts/money';
import { indiaDate } from '../../platform/database/india-time';
import type { Cell } from '../../platform/tabular/write-csv';
import { totalPaise } from '../invoices/document';
import { particularsOf } from '../invoices/documents';
import { groupedSums, type GroupSum, type LabelsOf } from './grouped-sums';
import { placeOfSupply, type Entry, type Figures, type Supply } from './period-documents';

/** It is given one GSTIN's documents, in order of date. */
export interface Section {
  header: string[];
  add(entry: Entry): void;
  rows(): Cell[][];
}

/** Each header, with its fixed value or the function that gives it. */
type Columns<Source> = Record<string, Cell | ((source: Source) => Cell)>;

/** A document's lines at one rate. */
interface RateRow {
  entry: Entry;
  rate: number;
  figures: Figures;
}

interface Range {
  first: Entry;
  last: Entry;
}

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

function cellsOf<Source>(columns: Columns<Source>, source: Source): Cell[] {
  return Object.values(columns).map((column) => (typeof column === 'function' ? column(source) : column));
}

/** Such as 05-Dec-2026. */
function date({ entry }: RateRow): string {
  const [year, month, day] = indiaDate(entry.issued_at).split('-');
  return `${day}-${MONTHS[Number(month) - 1]}-${year}`;
}

const receiver = ({ entry }: RateRow): Cell => particularsOf(entry).buyerName;
const buyerGstin = ({ entry }: RateRow): Cell => entry.buyer_gstin;
const number = ({ entry }: RateRow): Cell => entry.number;
const value = ({ entry }: RateRow): Cell => toRupees(totalPaise(entry));
const place = ({ entry }: RateRow): Cell => placeOfSupply(entry.state_code);
const rate = (row: { rate: number }): Cell => row.rate;
const amount =
  (key: keyof Figures) =>
  ({ figures }: { figures: Figures }): Cell =>
    toRupees(figures[key]);

/** A row for each rate of each document. A credit note's amounts are above zero here. */
function documentSection(kind: Entry['kind'], supply: Supply, columns: Columns<RateRow>): Section {
  const rows: Cell[][] = [];
  return {
    header: Object.keys(columns),
    add(entry) {
      if (entry.kind !== kind || entry.supply !== supply) return;
      const rates = groupedSums(() => []);
      rates.add({ ...entry, kind: 'invoice' });
      rows.push(...rates.sums().map((sum) => cellsOf(columns, { ...sum, entry })));
    },
    rows: () => rows,
  };
}

/** Net of credit notes, so a row may be below zero. One that nets to nothing is left out. */
function summarySection(
  supplies: Supply[],
  labelsOf: LabelsOf,
  hasAmounts: (figures: Figures) => boolean,
  columns: Columns<GroupSum>,
): Section {
  const groups = groupedSums(labelsOf);
  return {
    header: Object.keys(columns),
    add(entry) {
      if (entry.supply && supplies.includes(entry.supply)) groups.add(entry);
    },
    rows: () =>
      groups
        .sums()
        .filter(({ figures }) => hasAmounts(figures))
        .map((sum) => cellsOf(columns, sum)),
  };
}

function hsnSection(supplies: Supply[]): Section {
  return summarySection(
    supplies,
    (_entry, line) => [line.hsn],
    ({ count, taxable_paise, tax_paise }) => count !== 0 || taxable_paise !== 0 || tax_paise !== 0,
    {
      HSN: ({ labels }) => labels[0] ?? '',
      Description: '',
      UQC: 'PCS-PIECES',
      'Total Quantity': ({ figures }) => figures.count,
      'Total Value': ({ figures }) => toRupees(figures.taxable_paise + figures.tax_paise),
      Rate: rate,
      'Taxable Value': amount('taxable_paise'),
      'Integrated Tax Amount': amount('igst_paise'),
      'Central Tax Amount': amount('cgst_paise'),
      'State/UT Tax Amount': amount('sgst_paise'),
      'Cess Amount': 0,
    },
  );
}

/** A row for each unbroken range of numbers. No number is ever cancelled: a credit note undoes an invoice. */
function docsSection(): Section {
  const columns: Columns<Range> = {
    'Nature of Document': ({ first }) =>
      first.kind === 'invoice' ? 'Invoices for outward supply' : 'Credit Note',
    'Sr. No. From': ({ first }) => first.number,
    'Sr. No. To': ({ last }) => last.number,
    'Total Number': ({ first, last }) => last.serial - first.serial + 1,
    Cancelled: 0,
  };
  const invoices: Range[] = [];
  const creditNotes: Range[] = [];
  return {
    header: Object.keys(columns),
    add(entry) {
      const ranges = entry.kind === 'invoice' ? invoices : creditNotes;
      const open = ranges.at(-1);
      if (open?.last.serial === entry.serial - 1) open.last = entry;
      else ranges.push({ first: entry, last: entry });
    },
    rows: () => [...invoices, ...creditNotes].map((range) => cellsOf(columns, range)),
  };
}

const RATED: Columns<Pick<RateRow, 'rate' | 'figures'>> = {
  Rate: rate,
  'Taxable Value': amount('taxable_paise'),
  'Cess Amount': 0,
};

export const NEW_SECTION: Record<Gstr1Section, () => Section> = {
  b2b: () =>
    documentSection('invoice', 'B2B', {
      'GSTIN/UIN of Recipient': buyerGstin,
      'Receiver Name': receiver,
      'Invoice Number': number,
      'Invoice date': date,
      'Invoice Value': value,
      'Place Of Supply': place,
      'Reverse Charge': 'N',
      'Applicable % of Tax Rate': '',
      'Invoice Type': 'Regular B2B',
      'E-Commerce GSTIN': '',
      ...RATED,
    }),
  b2cl: () =>
    documentSection('invoice', 'B2CL', {
      'Invoice Number': number,
      'Invoice date': date,
      'Invoice Value': value,
      'Place Of Supply': place,
      'Applicable % of Tax Rate': '',
      ...RATED,
      'E-Commerce GSTIN': '',
    }),
  b2cs: () =>
    summarySection(
      ['B2CS'],
      (entry) => [placeOfSupply(entry.state_code)],
      ({ taxable_paise }) => taxable_paise !== 0,
      {
        Type: 'OE',
        'Place Of Supply': ({ labels }) => labels[0] ?? '',
        Rate: rate,
        'Applicable % of Tax Rate': '',
        'Taxable Value': amount('taxable_paise'),
        'Cess Amount': 0,
        'E-Commerce GSTIN': '',
      },
    ),
  cdnr: () =>
    documentSection('credit-note', 'B2B', {
      'GSTIN/UIN of Recipient': buyerGstin,
      'Receiver Name': receiver,
      'Note Number': number,
      'Note Date': date,
      'Note Type': 'C',
      'Place Of Supply': place,
      'Reverse Charge': 'N',
      'Note Supply Type': 'Regular B2B',
      'Note Value': value,
      'Applicable % of Tax Rate': '',
      ...RATED,
    }),
  cdnur: () =>
    documentSection('credit-note', 'B2CL', {
      'UR Type': 'B2CL',
      'Note Number': number,
      'Note Date': date,
      'Note Type': 'C',
      'Place Of Supply': place,
      'Note Value': value,
      'Applicable % of Tax Rate': '',
      ...RATED,
    }),
  'hsn-b2b': () => hsnSection(['B2B']),
  'hsn-b2c': () => hsnSection(['B2CL', 'B2CS']),
  docs: docsSection,
};
