import { resolveState } from '@haat/shared-contracts/addresses/states';
import { shortId } from '@haat/shared-contracts/api/ids';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { DOCUMENT_NAMES } from '@haat/shared-contracts/invoices/document-kinds';
import type { OrderDocument, PendingInvoice } from '@haat/shared-contracts/invoices/documents';
import type { Settlement } from '@haat/shared-contracts/invoices/inputs';
import { recordAudit } from '../../core/audit/record-audit';
import { countOf } from '../../platform/database/count';
import type { Db, Row } from '../../platform/database/tables';
import { invalid, Refusal } from '../../platform/errors/refusal';
import type { Caller } from '../../platform/http/callers';
import type { List } from '../../platform/http/lists';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { getOrder } from '../orders/orders';
import { toDocument } from './documents';
import { describeLine, draftInvoice, gapsIn, readFacts, type InvoiceFacts } from './draft-invoice';
import { readStanding, type Standing } from './invoice-standing';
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

export async function pendingInvoice(db: Db, standing: Standing): Promise<PendingInvoice | null> {
  const { order, documents, held, due } = standing;
  if (!due) return null;
  const facts = await readFacts(db, order, documents);
  const gaps = gapsIn(facts);
  const today = await hsnsToday(
    db,
    gaps.lines.map((line) => line.product_id),
  );
  return {
    _id: order.id,
    buyerName: order.buyer_name,
    held,
    awaitsNumber: (await unconfirmedKinds(db)).includes(facts.gstin ? 'invoice' : 'receipt'),
    unknownState: gaps.state ? facts.address.state : null,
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
        pending.push(await pendingInvoice(db, await readStanding(db, order_id)));
      return pending.filter((invoice) => invoice !== null);
    },
  };
}

function fillGaps(facts: InvoiceFacts, { stateCode, hsns }: Settlement): InvoiceFacts {
  if (stateCode && facts.state && facts.state.code !== stateCode) {
    throw invalid('stateCode', `The address is in ${facts.state.name}, so that is the place of supply`);
  }
  const lines = facts.lines.map((line) => ({ ...line }));
  for (const [index, { position, hsn }] of hsns.entries()) {
    const line = lines[position];
    if (!line) throw invalid(`hsns[${index}].position`, `The order has no line at position ${position}`);
    if (line.hsn && line.hsn !== hsn) {
      throw invalid(`hsns[${index}].hsn`, `${describeLine(line)} already has the HSN ${line.hsn}`);
    }
    line.hsn = hsn;
  }
  return { ...facts, lines, state: facts.state ?? resolveState(stateCode) };
}

function firstGap(facts: InvoiceFacts): Refusal {
  const [line] = gapsIn(facts).lines;
  return line
    ? invalid('hsns', `${describeLine(line)} needs an HSN`)
    : invalid('stateCode', `Choose the place of supply, as '${facts.address.state}' names no state`);
}

/** Issues a held invoice, or one for an order that was dispatched before the shop issued any. */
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
    const standing = await readStanding(trx, orderId);
    const { order, documents, invoice, due } = standing;
    const pending = await pendingInvoice(trx, standing);
    requireUnchanged(basedOn, { ...pending, orderStatus: order.status, invoice: invoice?.number }, 'order');
    if (invoice) throw new Refusal(409, `This order already has ${invoice.number}`);
    if (!due) throw new Refusal(409, 'Only a dispatched or delivered order can be invoiced');

    const facts = fillGaps(await readFacts(trx, order, documents), settlement);
    const draft = draftInvoice(facts);
    if (!draft) throw firstGap(facts);
    if (await holdForNumber(trx, dialect, draft.kind, orderId)) {
      throw new Refusal(
        409,
        'The shop was restored from a backup. Confirm the next numbers on the Invoices page first',
      );
    }
    const issued = await issueInvoice(trx, dialect, draft);
    await recordAudit(trx, actor, {
      action: 'invoice.issue',
      subjectId: orderId,
      summary: `Issued ${DOCUMENT_NAMES[issued.kind].toLowerCase()} ${issued.number} for order ${shortId(orderId)}`,
      after: { number: issued.number, ...settlement },
    });
    return toDocument(issued);
  });
}
