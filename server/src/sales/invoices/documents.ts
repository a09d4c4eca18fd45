import type { OrderDocument } from '@haat/shared-contracts/invoices/documents';
import { toRupees, totalsToRupees } from '@haat/shared-contracts/money';
import { countOf } from '../../platform/database/count';
import type { Dialect } from '../../platform/database/dialect';
import { newId } from '../../platform/database/ids';
import { newestFirst } from '../../platform/database/newest-first';
import { insertRows } from '../../platform/database/rows';
import type { Db, Row, Trx } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';
import { sumOf, totalPaise, type Draft, type IssuedDocument, type Particulars } from './document';
import { takeNumber } from './numbering';

type DocumentRow = Row<'documents'>;

export function particularsOf(row: DocumentRow): Particulars {
  return JSON.parse(row.particulars) as Particulars;
}

export function toDocument(row: DocumentRow): OrderDocument {
  return {
    _id: row.id,
    orderId: row.order_id,
    kind: row.kind,
    number: row.number,
    against: row.against,
    buyerName: particularsOf(row).buyerName,
    ...(row.buyer_gstin && { buyerGstin: row.buyer_gstin }),
    ...totalsToRupees({
      totalPaise: row.taxable_paise,
      taxPaise: row.tax_paise,
      grandTotalPaise: totalPaise(row),
    }),
    roundOff: toRupees(row.round_off_paise),
    issuedAt: new Date(row.issued_at).toISOString(),
  };
}

/** Oldest first. */
export function documentsOf(db: Db, orderId: string): Promise<DocumentRow[]> {
  return db.selectFrom('documents').selectAll().where('order_id', '=', orderId).orderBy('seq').execute();
}

export function lastInvoice(documents: DocumentRow[]): DocumentRow | undefined {
  return documents.findLast(({ kind }) => kind !== 'credit-note');
}

/** The invoice or receipt that no cancellation or rejection has undone. A return does not undo it. */
export function activeInvoice(documents: DocumentRow[]): DocumentRow | undefined {
  const invoice = lastInvoice(documents);
  const undone = documents.some(({ against, return_id }) => against === invoice?.number && !return_id);
  return undone ? undefined : invoice;
}

export async function withLines(db: Db, row: DocumentRow): Promise<IssuedDocument> {
  const lines = await db
    .selectFrom('document_lines')
    .selectAll()
    .where('document_id', '=', row.id)
    .orderBy('position')
    .execute();
  return { ...row, particulars: particularsOf(row), lines };
}

export async function issue(trx: Trx, dialect: Dialect, draft: Draft): Promise<DocumentRow> {
  const { lines, particulars, ...columns } = draft;
  const row = await trx
    .insertInto('documents')
    .values({
      ...columns,
      ...(await takeNumber(trx, dialect, draft.kind, particulars.credit?.invoicedAt)),
      id: newId(),
      particulars: JSON.stringify(particulars),
      taxable_paise: sumOf(lines, 'taxable_paise'),
      tax_paise: sumOf(lines, 'tax_paise'),
      round_off_paise: sumOf(lines, 'round_off_paise'),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await insertRows(
    trx,
    'document_lines',
    lines.map((line) => ({ ...line, document_id: row.id })),
  );
  return row;
}

/** `search` is a part of a number. */
export function documentList(db: Db, search = ''): List<DocumentRow, OrderDocument> {
  const part = search.toUpperCase();
  const all = db.selectFrom('documents');
  // No number has a wildcard in it, so a search with one finds nothing.
  const matching = part ? all.where('number', 'like', /[%_\\]/.test(part) ? '' : `%${part}%`) : all;
  return {
    order: 'newest',
    count: () => countOf(matching),
    rows: newestFirst(matching.selectAll()),
    present: (rows) => rows.map(toDocument),
  };
}
