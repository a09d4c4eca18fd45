import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import type { Dialect } from '../../platform/database/dialect';
import type { Row, Trx } from '../../platform/database/tables';
import { creditInFull, creditReturns } from './credit-notes';
import type { Draft } from './document';
import { issue } from './documents';
import { draftInvoice, readInvoiceSource } from './draft-invoice';
import { readInvoiceState } from './invoice-state';
import { holdForNumber } from './numbering';

async function removeHold(trx: Trx, orderId: string): Promise<void> {
  await trx.deleteFrom('invoice_holds').where('order_id', '=', orderId).execute();
}

/** Ends any hold, and credits whatever came back in the meantime. */
export async function issueInvoice(trx: Trx, dialect: Dialect, draft: Draft): Promise<Row<'documents'>> {
  await removeHold(trx, draft.order_id);
  const invoice = await issue(trx, dialect, draft);
  await creditReturns(trx, dialect, invoice, []);
  return invoice;
}

/**
 * Issues whatever invoice or credit note a locked order is now due. It is called last in every transaction that
 * changes the order's status, address or returns. A document that cannot be issued is held, and nothing is refused.
 */
export async function settleDocuments(trx: Trx, dialect: Dialect, orderId: string): Promise<void> {
  const { order, documents, invoice, held, due } = await readInvoiceState(trx, orderId);
  // It is added again below if a document still has to wait.
  await trx.deleteFrom('numbering_holds').where('order_id', '=', orderId).execute();
  if (!STATUS_RULES[order.status].holdsStock) {
    if (held) await removeHold(trx, orderId);
    const reason = order.status === 'Rejected' ? 'Parcel refused' : 'Order cancelled';
    if (invoice) await creditInFull(trx, dialect, invoice, reason);
    return;
  }
  if (invoice) return creditReturns(trx, dialect, invoice, documents);
  if (!due) return;

  const draft = draftInvoice(await readInvoiceSource(trx, order, documents));
  if (draft && !(await holdForNumber(trx, dialect, draft.kind, orderId)))
    await issueInvoice(trx, dialect, draft);
  else if (!held) await trx.insertInto('invoice_holds').values({ order_id: orderId }).execute();
}
