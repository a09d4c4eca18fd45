import { MONTHLY_REPORTS, SLIPS_AT_ONCE } from '@haat/shared-contracts/invoices/documents';
import { monthSchema, numberingSchema, settlementSchema } from '@haat/shared-contracts/invoices/inputs';
import { trimmedText } from '@haat/shared-contracts/api/input-fields';
import { listQuerySchema } from '@haat/shared-contracts/api/list';
import { object } from 'yup';
import type { Db, Row } from '../../platform/database/tables';
import { listReply } from '../../platform/http/lists';
import { notFound, Refusal } from '../../platform/errors/refusal';
import { route, type Route } from '../../platform/routing/route';
import { getOrder, type Actor } from '../orders/orders';
import { asCsvDownload, writeCsv } from '../../platform/tabular/write-csv';
import { confirmNumbering } from './confirm-numbering';
import { documentList, lastInvoice, toDocument } from './documents';
import { readStanding, type Standing } from './invoice-standing';
import { REPORTS } from './monthly-reports';
import { readNumbering } from './numbering';
import { heldList, pendingInvoice, settleInvoice } from './pending-invoices';
import { documentReply, documentsReply, heldReply, numberingReply, papersReply } from './replies';
import { PDF, sendDocument, sendSlips } from './send-pdf';
import { idParam } from '@haat/shared-contracts/api/input-fields';

const params = idParam('orderId');

const slipsQuery = object({
  orders: trimmedText('orders')
    .required('orders is required')
    .matches(new RegExp(`^[0-9a-f]{24}(,[0-9a-f]{24}){0,${SLIPS_AT_ONCE - 1}}$`), {
      message: `orders must be 1 to ${SLIPS_AT_ONCE} ids, separated by commas`,
      excludeEmptyString: true,
    }),
});

const reportQuery = monthSchema.shape({
  report: trimmedText('report')
    .required('report is required')
    .oneOf(MONTHLY_REPORTS, `report must be one of: ${MONTHLY_REPORTS.join(', ')}`),
});

async function standingFor(db: Db, orderId: string, actor: Actor): Promise<Standing> {
  await getOrder(db, orderId, actor);
  return readStanding(db, orderId);
}

/** The latest one, even if a credit note has since undone it. */
function invoiceToSend({ documents, held, due }: Standing): Row<'documents'> {
  if (held)
    throw new Refusal(
      409,
      'The invoice is not ready: the shop has to confirm a state, an HSN or its number first',
    );
  const invoice = lastInvoice(documents);
  if (invoice) return invoice;
  throw new Refusal(
    404,
    due
      ? 'No invoice has been issued for this order. The shop can issue one'
      : 'An order has no invoice until it is dispatched',
  );
}

export const invoiceRoutes: Route[] = [
  route(
    {
      method: 'GET',
      path: '/api/orders/:orderId/invoice',
      access: 'user',
      summary: "A dispatched order's latest invoice or receipt, for its buyer or a super admin",
      sends: PDF,
      params,
    },
    async ({ runtime: { db }, caller, params, reply }) =>
      sendDocument(db, reply, invoiceToSend(await standingFor(db, params.orderId, caller))),
  ),
  route(
    {
      method: 'POST',
      path: '/api/orders/:orderId/invoice',
      access: 'super-admin',
      summary: "Issues a dispatched order's held or missing invoice, with the state and HSNs that it lacks",
      reply: documentReply,
      params,
      body: settlementSchema,
      creates: true,
    },
    async ({ runtime, caller, params, body, basedOn }) => {
      const data = await settleInvoice(runtime, params.orderId, body, caller, basedOn);
      return { msg: `${data.number} has been issued`, data };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/orders/:orderId/documents',
      access: 'user',
      summary: "An order's invoices, receipts and credit notes, for its buyer or a super admin",
      reply: papersReply,
      params,
    },
    async ({ runtime: { db }, caller, params }) => {
      const standing = await standingFor(db, params.orderId, caller);
      const data = {
        documents: standing.documents.map(toDocument),
        pending: await pendingInvoice(db, standing),
        creditNoteWaits: standing.awaitsNumber && standing.invoice !== undefined,
      };
      return { msg: 'Documents', data };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/orders/:orderId/documents/:documentId',
      access: 'user',
      summary: "One of an order's documents, for its buyer or a super admin",
      sends: PDF,
      params: params.concat(idParam('documentId')),
    },
    async ({ runtime: { db }, caller, params, reply }) => {
      const { documents } = await standingFor(db, params.orderId, caller);
      const document = documents.find(({ id }) => id === params.documentId);
      if (!document) throw notFound('document');
      return sendDocument(db, reply, document);
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/documents',
      access: 'super-admin',
      summary: 'Lists all documents, newest first. `q` is a part of a number',
      reply: documentsReply,
      query: listQuerySchema,
    },
    ({ runtime, query }) => listReply('Documents', query, documentList(runtime.db, query.q)),
  ),
  route(
    {
      method: 'GET',
      path: '/api/documents/held',
      access: 'super-admin',
      summary: 'Lists the invoices that wait for a state, an HSN or a confirmed number, oldest first',
      reply: heldReply,
      query: listQuerySchema.omit(['q']),
    },
    ({ runtime, query }) => listReply('Held invoices', query, heldList(runtime.db)),
  ),
  route(
    {
      method: 'GET',
      path: '/api/documents/numbering',
      access: 'super-admin',
      summary: "Each series' next number in this financial year",
      reply: numberingReply,
    },
    async ({ runtime }) => ({ msg: 'Next numbers', data: await readNumbering(runtime.db) }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/documents/numbering',
      access: 'super-admin',
      summary: 'Raises next numbers, and confirms them after a restore. None can be lowered',
      reply: numberingReply,
      body: numberingSchema,
    },
    async ({ runtime, caller, body, basedOn }) => ({
      msg: 'The next numbers have been saved',
      data: await confirmNumbering(runtime, body, caller, basedOn),
    }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/documents/monthly',
      access: 'super-admin',
      summary: "A month's totals by state and rate, its HSN summary, or its documents",
      sends: 'text/csv',
      query: reportQuery,
    },
    ({ runtime, query: { report, month }, reply }) => {
      asCsvDownload(reply, `gst-${report}-${month}.csv`);
      return Promise.resolve(writeCsv(REPORTS[report](runtime.db, month)));
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/packing-slips',
      access: 'super-admin',
      summary: `One PDF with a packing slip for each of up to ${SLIPS_AT_ONCE} orders`,
      sends: PDF,
      query: slipsQuery,
    },
    ({ runtime, caller, query, reply }) => sendSlips(runtime.db, reply, query.orders.split(','), caller),
  ),
];
