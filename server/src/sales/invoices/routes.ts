import * as calls from '@haat/shared-contracts/invoices/calls';
import type { Db, Row } from '../../platform/database/tables';
import { notFound, Refusal } from '../../platform/errors/refusal';
import { listReply } from '../../platform/http/lists';
import { route, type Route } from '../../platform/routing/route';
import { getOrder, type Actor } from '../orders/orders';
import { confirmNumbering } from './confirm-numbering';
import { documentList, lastInvoice, toDocument } from './documents';
import { readInvoiceState, type InvoiceState } from './invoice-state';
import { readNumbering } from './numbering';
import { heldList, pendingInvoice, settleInvoice } from './pending-invoices';
import { sendDocument, sendSlips } from './send-pdf';

/** Refuses anyone who may not see the order. */
async function invoiceStateFor(db: Db, orderId: string, actor: Actor): Promise<InvoiceState> {
  await getOrder(db, orderId, actor);
  return readInvoiceState(db, orderId);
}

/** The latest one, even if a credit note has since undone it. */
function invoiceToSend({ documents, due }: InvoiceState): Row<'documents'> {
  if (due)
    throw new Refusal(
      409,
      'The invoice is not ready: the shop has to confirm a state, an HSN or its number first',
    );
  const invoice = lastInvoice(documents);
  if (invoice) return invoice;
  throw new Refusal(404, 'An order has no invoice until it is dispatched');
}

export const invoiceRoutes: Route[] = [
  route(calls.downloadInvoice, async ({ runtime: { db }, caller, params, reply }) =>
    sendDocument(db, reply, invoiceToSend(await invoiceStateFor(db, params.orderId, caller))),
  ),
  route(calls.issueInvoice, async ({ runtime, caller, params, body, basedOn }) => {
    const data = await settleInvoice(runtime, params.orderId, body, caller, basedOn);
    return { msg: `${data.number} has been issued`, data };
  }),
  route(calls.getOrderDocuments, async ({ runtime: { db }, caller, params }) => {
    const invoiceState = await invoiceStateFor(db, params.orderId, caller);
    const data = {
      documents: invoiceState.documents.map(toDocument),
      pending: await pendingInvoice(db, invoiceState),
      creditNoteWaits: invoiceState.awaitsNumber && invoiceState.invoice !== undefined,
    };
    return { msg: 'Documents', data };
  }),
  route(calls.downloadDocument, async ({ runtime: { db }, caller, params, reply }) => {
    const { documents } = await invoiceStateFor(db, params.orderId, caller);
    const document = documents.find(({ id }) => id === params.documentId);
    if (!document) throw notFound('document');
    return sendDocument(db, reply, document);
  }),
  route(calls.listDocuments, ({ runtime, query }) =>
    listReply('Documents', query, documentList(runtime.db, query.q)),
  ),
  route(calls.listHeldInvoices, ({ runtime, query }) =>
    listReply('Held invoices', query, heldList(runtime.db)),
  ),
  route(calls.getNumbering, async ({ runtime }) => ({
    msg: 'Next numbers',
    data: await readNumbering(runtime.db),
  })),
  route(calls.saveNumbering, async ({ runtime, caller, body, basedOn }) => ({
    msg: 'The next numbers have been saved',
    data: await confirmNumbering(runtime, body, caller, basedOn),
  })),
  route(calls.downloadPackingSlips, ({ runtime, caller, query, reply }) =>
    sendSlips(runtime.db, reply, query.orders.split(','), caller),
  ),
];
