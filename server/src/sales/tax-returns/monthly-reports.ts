import { DOCUMENT_NAMES, type MonthlyReport } from '@haat/shared-contracts/invoices/document-kinds';
import { toRupees } from '@haat/shared-contracts/money';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { indiaDate } from '../../platform/database/india-time';
import type { Db } from '../../platform/database/tables';
import type { Cell } from '../../platform/tabular/write-csv';
import { totalPaise } from '../invoices/document';
import { particularsOf } from '../invoices/documents';
import { groupedSums, type GroupSum, type LabelsOf } from './grouped-sums';
import type { Period } from './period';
import {
  addLines,
  documentsIn,
  NO_FIGURES,
  placeOfSupply,
  type Entry,
  type Figures,
} from './period-documents';

const AMOUNTS = ['taxable_paise', 'igst_paise', 'cgst_paise', 'sgst_paise', 'tax_paise'] as const;
const AMOUNT_HEADERS = [
  'Taxable Value',
  'IGST',
  'CGST',
  'SGST/UTGST',
  'Total Tax',
  'Total Value',
  'Round Off',
];

function amountCells(figures: Figures): Cell[] {
  return [...AMOUNTS.map((key) => figures[key]), totalPaise(figures), figures.round_off_paise].map(toRupees);
}

/** Without receipts and their credit notes. */
async function sumsBy(db: Db, period: Period, labelsOf: LabelsOf): Promise<GroupSum[]> {
  const groups = groupedSums(labelsOf);
  for await (const entry of documentsIn(db, period)) if (entry.supply) groups.add(entry);
  return groups.sums();
}

/** A return wants sales to businesses apart, and each large inter-state invoice alone. */
function stateLabels({ gstin, state_code, supply, against, number }: Entry): string[] {
  return [gstin, placeOfSupply(state_code), supply ?? '', supply === 'B2CL' ? (against ?? number) : ''];
}

async function* byState(db: Db, period: Period): AsyncGenerator<Cell[]> {
  yield ['GSTIN', 'Place of Supply', 'Rate', ...AMOUNT_HEADERS, 'Supply', 'Large Invoice'];
  for (const { labels, rate, figures } of await sumsBy(db, period, stateLabels)) {
    yield [...labels.slice(0, 2), rate, ...amountCells(figures), ...labels.slice(2)];
  }
}

async function* byHsn(db: Db, period: Period): AsyncGenerator<Cell[]> {
  yield ['GSTIN', 'HSN', 'Rate', 'UQC', 'Quantity', ...AMOUNT_HEADERS];
  for (const { labels, rate, figures } of await sumsBy(db, period, ({ gstin }, { hsn }) => [gstin, hsn])) {
    yield [...labels, rate, 'PCS', figures.count, ...amountCells(figures)];
  }
}

async function* eachDocument(db: Db, period: Period): AsyncGenerator<Cell[]> {
  yield [
    'GSTIN',
    'Type',
    'Number',
    'Date',
    'Against',
    'Order',
    'Buyer',
    'Place of Supply',
    ...AMOUNT_HEADERS,
    'Order Reference',
    'Supply',
    'Buyer GSTIN',
  ];
  for await (const entry of documentsIn(db, period)) {
    yield [
      entry.gstin,
      DOCUMENT_NAMES[entry.kind],
      entry.number,
      indiaDate(entry.issued_at),
      entry.against,
      entry.order_id,
      particularsOf(entry).buyerName,
      placeOfSupply(entry.state_code),
      ...amountCells(addLines(NO_FIGURES, entry, entry.lines)),
      orderReference(entry.order_id),
      entry.supply,
      entry.buyer_gstin,
    ];
  }
}

/** Each gives its header, then its rows. */
export const REPORTS: Record<MonthlyReport, (db: Db, period: Period) => AsyncIterable<Cell[]>> = {
  states: byState,
  hsn: byHsn,
  documents: eachDocument,
};
