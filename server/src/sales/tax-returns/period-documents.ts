import { setImmediate as nextTurn } from 'node:timers/promises';
import { resolveState } from '@haat/shared-contracts/addresses/states';
import { groupBy } from '../../platform/database/rows';
import type { Db, Row } from '../../platform/database/tables';
import { sumOf, totalPaise, type DocumentLine } from '../invoices/document';
import type { Period } from './period';

const PAGE = 500;
const FIGURES = [
  'taxable_paise',
  'igst_paise',
  'cgst_paise',
  'sgst_paise',
  'tax_paise',
  'round_off_paise',
  'count',
] as const;
/** ₹1,00,000, since August 2024. */
const LARGE_ABOVE_PAISE = 1_00_000_00;

type Figure = (typeof FIGURES)[number];
export type Figures = Record<Figure, number>;
export type Line = Pick<DocumentLine, Figure | 'hsn' | 'tax_rate'>;

/** To a business, to a consumer in another state by a large invoice, or to any other consumer. */
export type Supply = 'B2B' | 'B2CL' | 'B2CS';

export interface Entry extends Row<'documents'> {
  lines: Line[];
  /** A credit note's is that of its invoice. Null on a receipt and its credit notes, which are in no GST return. */
  supply: Supply | null;
}

function supplyOf(invoice: Row<'documents'>): Supply | null {
  if (!invoice.gstin) return null;
  if (invoice.buyer_gstin) return 'B2B';
  const interState = !invoice.gstin.startsWith(invoice.state_code);
  return interState && totalPaise(invoice) > LARGE_ABOVE_PAISE ? 'B2CL' : 'B2CS';
}

async function entriesOf(db: Db, rows: Row<'documents'>[]): Promise<Entry[]> {
  const lines = await db
    .selectFrom('document_lines')
    .select(['document_id', 'hsn', 'tax_rate', ...FIGURES])
    .where(
      'document_id',
      'in',
      rows.map(({ id }) => id),
    )
    .execute();
  const linesOf = groupBy(lines, (line) => line.document_id);
  const cited = rows.flatMap(({ against }) => against ?? []);
  const credited =
    cited.length > 0
      ? await db.selectFrom('documents').selectAll().where('number', 'in', cited).execute()
      : [];
  const invoices = new Map(credited.map((invoice) => [invoice.number, invoice]));
  return rows.map((row) => ({
    ...row,
    lines: linesOf.get(row.id) ?? [],
    supply: supplyOf(invoices.get(row.against ?? '') ?? row),
  }));
}

/** In order of date. Documents never change, so the pages need no snapshot. */
export async function* documentsIn(db: Db, { start, end }: Period): AsyncGenerator<Entry> {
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
    yield* await entriesOf(db, rows);
    after = last;
    await nextTurn();
  }
}

export const NO_FIGURES = Object.fromEntries(FIGURES.map((key) => [key, 0])) as Figures;

/** Adds the lines to `sum`, or subtracts them for a credit note. */
export function addLines(sum: Figures, { kind }: Entry, lines: Line[]): Figures {
  const sign = kind === 'credit-note' ? -1 : 1;
  const result = { ...sum };
  for (const key of FIGURES) result[key] += sign * sumOf(lines, key);
  return result;
}

/** As the GST portal writes it. A bare code would also lose its leading zero in a spreadsheet. */
export function placeOfSupply(code: string): string {
  return code && `${code}-${resolveState(code)?.name ?? ''}`;
}
