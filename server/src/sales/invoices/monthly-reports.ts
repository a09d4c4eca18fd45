import { setImmediate as nextTurn } from 'node:timers/promises';
import { resolveState } from '@haat/shared-contracts/addresses/states';
import { DOCUMENT_NAMES, type MonthlyReport } from '@haat/shared-contracts/invoices/document-kinds';
import { toRupees } from '@haat/shared-contracts/money';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { DAY_MS, indiaDate, startOfIndiaDate } from '../../platform/database/india-time';
import { groupBy } from '../../platform/database/rows';
import type { Db, Row } from '../../platform/database/tables';
import type { Cell } from '../../platform/tabular/write-csv';
import { sumOf, totalPaise, type DocumentLine } from './document';
import { particularsOf } from './documents';

const PAGE = 500;
const AMOUNTS = ['taxable_paise', 'igst_paise', 'cgst_paise', 'sgst_paise', 'tax_paise'] as const;
const FIGURES = [...AMOUNTS, 'round_off_paise', 'count'] as const;
const AMOUNT_HEADERS = [
  'Taxable Value',
  'IGST',
  'CGST',
  'SGST/UTGST',
  'Total Tax',
  'Total Value',
  'Round Off',
];

type Figure = (typeof FIGURES)[number];
type Figures = Record<Figure, number>;
type Line = Pick<DocumentLine, Figure | 'hsn' | 'tax_rate'>;
type Entry = Row<'documents'> & { lines: Line[] };

/** The documents dated in a month in India, in order of date. They never change, so pages need no snapshot. */
async function* documentsIn(db: Db, month: string): AsyncGenerator<Entry> {
  const start = startOfIndiaDate(`${month}-01`);
  const end = startOfIndiaDate(`${indiaDate(start + 31 * DAY_MS).slice(0, 7)}-01`);
  let after = { issued_at: start, seq: 0 };
  for (;;) {
    const rows = await db
      .selectFrom('documents')
      .selectAll()
      .where((eb) => eb(eb.refTuple('issued_at', 'seq'), '>', eb.tuple(after.issued_at, after.seq)))
      .where('issued_at', '<', end)
      .orderBy('issued_at')
      .orderBy('seq')
      .limit(PAGE)
      .execute();
    const last = rows.at(-1);
    if (!last) return;
    const ids = rows.map(({ id }) => id);
    const lines = await db
      .selectFrom('document_lines')
      .select(['document_id', 'hsn', 'tax_rate', ...FIGURES])
      .where('document_id', 'in', ids)
      .execute();
    const linesOf = groupBy(lines, (line) => line.document_id);
    for (const row of rows) yield { ...row, lines: linesOf.get(row.id) ?? [] };
    after = last;
    await nextTurn();
  }
}

/** Adds the lines to `sum`, or subtracts them for a credit note. */
function add(sum: Figures | undefined, { kind }: Entry, lines: Line[]): Figures {
  const sign = kind === 'credit-note' ? -1 : 1;
  const figures = FIGURES.map((key) => [key, (sum?.[key] ?? 0) + sign * sumOf(lines, key)]);
  return Object.fromEntries(figures) as Figures;
}

function amountCells(figures: Figures): Cell[] {
  return [...AMOUNTS.map((key) => figures[key]), totalPaise(figures), figures.round_off_paise].map(toRupees);
}

interface Total {
  gstin: string;
  code: string;
  rate: number;
  figures: Figures;
}

/** By GSTIN, a code and rate. Receipts, and their credit notes, are no part of a GST return. */
async function totalsBy(
  db: Db,
  month: string,
  codeOf: (entry: Entry, line: Line) => string,
): Promise<Total[]> {
  const totals = new Map<string, Total>();
  for await (const entry of documentsIn(db, month)) {
    for (const line of entry.gstin ? entry.lines : []) {
      const group = { gstin: entry.gstin, code: codeOf(entry, line), rate: line.tax_rate / 100 };
      const key = Object.values(group).join();
      totals.set(key, { ...group, figures: add(totals.get(key)?.figures, entry, [line]) });
    }
  }
  return [...totals.values()].sort(
    (a, b) => a.gstin.localeCompare(b.gstin) || a.code.localeCompare(b.code) || a.rate - b.rate,
  );
}

/** As the GST portal writes it. A bare code would also lose its leading zero in a spreadsheet. */
function placeOfSupply(code: string): string {
  return code && `${code}-${resolveState(code)?.name ?? ''}`;
}

async function* byState(db: Db, month: string): AsyncGenerator<Cell[]> {
  yield ['GSTIN', 'Place of Supply', 'Rate', ...AMOUNT_HEADERS];
  for (const { gstin, code, rate, figures } of await totalsBy(db, month, (entry) => entry.state_code)) {
    yield [gstin, placeOfSupply(code), rate, ...amountCells(figures)];
  }
}

async function* byHsn(db: Db, month: string): AsyncGenerator<Cell[]> {
  yield ['GSTIN', 'HSN', 'Rate', 'UQC', 'Quantity', ...AMOUNT_HEADERS];
  for (const { gstin, code, rate, figures } of await totalsBy(db, month, (_entry, line) => line.hsn)) {
    yield [gstin, code, rate, 'PCS', figures.count, ...amountCells(figures)];
  }
}

async function* eachDocument(db: Db, month: string): AsyncGenerator<Cell[]> {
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
  ];
  for await (const entry of documentsIn(db, month)) {
    yield [
      entry.gstin,
      DOCUMENT_NAMES[entry.kind],
      entry.number,
      indiaDate(entry.issued_at),
      entry.against,
      entry.order_id,
      particularsOf(entry).buyerName,
      placeOfSupply(entry.state_code),
      ...amountCells(add(undefined, entry, entry.lines)),
      orderReference(entry.order_id),
    ];
  }
}

/** Each gives its header, then its rows. `month` is YYYY-MM. */
export const REPORTS: Record<MonthlyReport, (db: Db, month: string) => AsyncIterable<Cell[]>> = {
  states: byState,
  hsn: byHsn,
  documents: eachDocument,
};
