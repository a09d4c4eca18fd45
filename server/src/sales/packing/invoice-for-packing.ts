import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import type { PackingOutcome } from '@haat/shared-contracts/packing/calls';
import { recordAudit } from '../../core/audit/record-audit';
import type { Dialect } from '../../platform/database/dialect';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { readInvoiceState } from '../invoices/invoice-state';
import { auditIssue } from '../invoices/pending-invoices';
import { settleDocuments } from '../invoices/settle-documents';
import { auditName, withOrder, type Editor } from '../orders/edit-order';

/** False if the invoice is held. */
async function invoiceOrder(trx: Trx, dialect: Dialect, order: Order, editor: Editor): Promise<boolean> {
  if (!STATUS_RULES[order.orderStatus].onItsWay) {
    throw new Refusal(409, `This order is ${order.orderStatus}, so there is nothing to pack`);
  }
  const before = await readInvoiceState(trx, order._id);
  if (before.invoice) return true;
  // A hold makes the invoice due, as a dispatch does. Issuing it removes the hold.
  if (!before.held) await trx.insertInto('invoice_holds').values({ order_id: order._id }).execute();
  await settleDocuments(trx, dialect, order._id);
  const { invoice } = await readInvoiceState(trx, order._id);
  if (invoice) await auditIssue(trx, editor, invoice);
  else if (!before.held) {
    const summary = `Packed ${auditName(order)}, whose invoice is on hold`;
    await recordAudit(trx, editor, { action: 'invoice.hold', subjectId: order._id, summary });
  }
  return invoice !== undefined;
}

/** Each order has its own transaction, so a refusal blocks no other. A repeat issues nothing more. */
export async function invoiceForPacking(
  runtime: Runtime,
  ids: string[],
  editor: Editor,
): Promise<PackingOutcome> {
  const outcome: PackingOutcome = { invoiced: [], held: [], refused: [] };
  for (const id of new Set(ids)) {
    try {
      await withOrder(runtime, id, editor, undefined, async (trx, order) => {
        const invoiced = await invoiceOrder(trx, runtime.dialect, order, editor);
        (invoiced ? outcome.invoiced : outcome.held).push(id);
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome.refused.push({ _id: id, reason: error.message });
    }
    // SQLite is synchronous, so yield to let other requests run.
    await nextTurn();
  }
  return outcome;
}
