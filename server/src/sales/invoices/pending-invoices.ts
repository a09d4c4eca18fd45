import { resolveState } from '@haat/shared-contracts/addresses/states';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { DOCUMENT_NAMES } from '@haat/shared-contracts/invoices/document-kinds';
import type { OrderDocument, PendingInvoice } from '@haat/shared-contracts/invoices/documents';
import type { Settlement } from '@haat/shared-contracts/invoices/inputs';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { recordAudit, type AuditActor } from '../../core/audit/record-audit';
import { countOf } from '../../platform/database/count';
import type { Db, Row, Trx } from '../../platform/database/tables';
import { invalid, Refusal } from '../../platform/errors/refusal';
import type { Caller } from '../../platform/http/callers';
import type { List } from '../../platform/http/lists';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { getOrder } from '../orders/orders';
import { toDocument } from './documents';
import { draftInvoice, gapsIn, readInvoiceSource, type InvoiceSource } from './draft-invoice';
import { describeLine } from './invoice-lines';
import { readInvoiceState, type InvoiceState } from './invoice-state';
import { holdForNumber, unconfirmedKinds } from './numbering';
import { issueInvoice } from './settle-documents';

async function hsnsToday(db: Db, productIds: string[]): Promise<Map<string, string>> {
  if (productIds.length === 0) return new Map();
  const rows = await db
    .selectFrom('products')
    .innerJoin('sub_categories', 'sub_categories.id', 'products.sub_category_id')
    .select(['products.id', 'products.hsn as own', 'sub_categories.hsn as inherited'])
    .where('products.id', 'in', productIds)
    .execute();
  return new Map(rows.map(({ id, own, inherited }) => [id, own || inherited]));
}

export async function pendingInvoice(db: Db, invoiceState: InvoiceState): Promise<PendingInvoice | null> {
  const { order, documents, due } = invoiceState;
  if (!due) return null;
  const source = await readInvoiceSource(db, order, documents);
  const gaps = gapsIn(source);
  const today = await hsnsToday(
    db,
    gaps.lines.map((line) => line.product_id),
  );
  return {
    _id: order.id,
    buyerName: order.buyer_name,
    awaitsNumber: (await unconfirmedKinds(db)).includes(source.gstin ? 'invoice' : 'receipt'),
    unknownState: gaps.state ? source.address.state : null,
    linesWithoutHsn: gaps.lines.map((line) => ({
      position: line.position,
      title: describeLine(line),
      suggestedHsn: today.get(line.product_id) ?? '',
    })),
  };
}

export function heldList(db: Db): List<Row<'invoice_holds'>, PendingInvoice> {
  const holds = db.selectFrom('invoice_holds');
  return {
    order: 'oldest',
    count: () => countOf(holds),
    rows: (after, limit) =>
      holds
        .where('seq', '>', after?.seq ?? 0)
        .selectAll()
        .orderBy('seq')
        .limit(limit)
        .execute(),
    async present(rows) {
      const pending: (PendingInvoice | null)[] = [];
      for (const { order_id } of rows)
        pending.push(await pendingInvoice(db, await readInvoiceState(db, order_id)));
      return pending.filter((invoice) => invoice !== null);
    },
  };
}

function fillGaps(source: InvoiceSource, { stateCode, hsns }: Settlement): InvoiceSource {
  if (stateCode && source.state && source.state.code !== stateCode) {
    throw invalid('stateCode', `The address is in ${source.state.name}, so that is the place of supply`);
  }
  const lines = source.lines.map((line) => ({ ...line }));
  for (const [index, { position, hsn }] of hsns.entries()) {
    const line = lines[position];
    if (!line) throw invalid(`hsns[${index}].position`, `The order has no line at position ${position}`);
    if (line.hsn && line.hsn !== hsn) {
      throw invalid(`hsns[${index}].hsn`, `${describeLine(line)} already has the HSN ${line.hsn}`);
    }
    line.hsn = hsn;
  }
  return { ...source, lines, state: source.state ?? resolveState(stateCode) };
}

function firstGap(source: InvoiceSource): Refusal {
  const [line] = gapsIn(source).lines;
  return line
    ? invalid('hsns', `${describeLine(line)} needs an HSN`)
    : invalid('stateCode', `Choose the place of supply, as '${source.address.state}' names no state`);
}

/** For an invoice that a person asked for. One that a dispatch issues is covered by the dispatch's own entry. */
export function auditIssue(
  trx: Trx,
  actor: AuditActor,
  { kind, number, order_id }: Row<'documents'>,
  settlement?: Settlement,
): Promise<void> {
  return recordAudit(trx, actor, {
    action: 'invoice.issue',
    subjectId: order_id,
    summary: `Issued ${DOCUMENT_NAMES[kind].toLowerCase()} ${number} for order ${orderReference(order_id)}`,
    after: { number, ...settlement },
  });
}

/** Issues the invoice that a packed or dispatched order lacks, with the state and HSNs that the admin gives. */
export function settleInvoice(
  { db, dialect }: Runtime,
  orderId: string,
  settlement: Settlement,
  actor: Caller,
  basedOn: BasedOn | undefined,
): Promise<OrderDocument> {
  return db.transaction().execute(async (trx) => {
    await dialect.lockRows(trx, 'orders', [orderId]);
    await getOrder(trx, orderId, actor);
    const invoiceState = await readInvoiceState(trx, orderId);
    const { order, documents, invoice, due } = invoiceState;
    const pending = await pendingInvoice(trx, invoiceState);
    requireUnchanged(basedOn, { ...pending, orderStatus: order.status, invoice: invoice?.number }, 'order');
    if (invoice) throw new Refusal(409, `This order already has ${invoice.number}`);
    if (!due) throw new Refusal(409, 'Only a packed, dispatched or delivered order can be invoiced');

    const source = fillGaps(await readInvoiceSource(trx, order, documents), settlement);
    const draft = draftInvoice(source);
    if (!draft) throw firstGap(source);
    if (await holdForNumber(trx, dialect, draft.kind, orderId)) {
      throw new Refusal(
        409,
        'The shop was restored from a backup. Confirm the next numbers on the Invoices page first',
      );
    }
    const issued = await issueInvoice(trx, dialect, draft);
    await auditIssue(trx, actor, issued, settlement);
    return toDocument(issued);
  });
}
